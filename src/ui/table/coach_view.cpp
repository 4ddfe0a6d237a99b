#include "ui/table/coach_view.hpp"

#include "base/translate.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/dice_words.hpp"

namespace ludo {

void show_chances(TableView& view, const Stage& stage, const Coach& coach) {
  const Game& game = stage.game();
  const auto& scene = stage.scene();
  const bool is_moving = scene && scene->is_moving();
  view.rough = coach.is_rough();
  if (is_moving && scene->kind == Scene::Kind::play) {
    view.chances = coach.chances(game.plays().back().before, game.plays().back().roll);
  } else if (game.phase() == Phase::roll || game.phase() == Phase::move) {
    view.chances = coach.chances(game.position(), is_moving ? std::nullopt : game.roll());
  }
}

void rank_moves(TableView& view, const Game& game, const Hint& hint) {
  view.choices.clear();
  for (const Advice& advice : hint.moves) {
    view.choices.push_back(
        {listed_index(game, advice.move), move_name(game, advice.move), win_text(advice.win)});
  }
}

void show_hint(TableView& view, const Game& game, const Coach& coach, const Hint& hint) {
  rank_moves(view, game, hint);
  const Advice& advice = hint.on(view.board.preview->from);
  view.prompt = coach.is_rough() ? tr("Chances to win, roughly") : tr("Chances to win, best first");
  view.detail.clear();
  view.remarks = {tell_standing(hint, advice) + " " + tell_why(advice, game.seats())};
  if (coach.is_rough()) view.remarks.push_back(tell_rough());
}

void show_risks_as_they_stand(TableView& view, const Game& game) {
  for (const auto& [pawn, risk] : Risks(game.rules(), game.position(), *game.actor()).in_reach()) {
    view.board.stuck.push_back(pawn);
    view.stuck.push_back(tr("risk {risk}", "risk"_a = risk_text(risk, game.seats())));
  }
  view.detail = view.stuck.empty()
                    ? tr("None of your pawns is in anyone's reach.")
                    : tr("A risk is the chance of being caught before your next turn.");
}

void show_risks_of_moves(TableView& view, const Game& game) {
  const auto moves = listed_moves(game);
  const Risks now(game.rules(), game.position(), *game.actor());
  for (ListedMove& listed : view.choices) {
    const Move& move = moves[listed.index];
    const Risk there = risk_after(game.rules(), game.position(), move);
    listed.name = move_name(game, move);
    listed.note = tr("risk {risk}", "risk"_a = short_percent(there.chance));
    if (listed.index != view.highlight) continue;
    view.remarks = {tr("Risk of being caught if it stays: {here}. If it moves: {there}.",
                       "here"_a = risk_text(now.at(move.from), game.seats()),
                       "there"_a = risk_text(there, game.seats()))};
  }
}

}  // namespace ludo
