#include "ui/play/coach_view.hpp"

#include <algorithm>

#include "base/text/translate.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/dice_words.hpp"
#include "ui/words/names.hpp"

namespace ludo {

void show_chances(GameView& view, const Playback& playback, const Coach& coach) {
  const Game& game = playback.game();
  const auto& scene = playback.scene();
  const bool is_moving = scene && scene->is_moving();
  view.rough = coach.is_rough(game.position());
  if (is_moving && scene->kind == Scene::Kind::play) {
    view.chances = coach.chances(game.plays().back().before, game.plays().back().roll);
  } else if (game.phase() == Phase::roll || game.phase() == Phase::move) {
    view.chances = coach.chances(game.position(), is_moving ? std::nullopt : game.roll());
  }
}

void show_hint(GameView& view, const Game& game, const Coach& coach, const Hint& hint) {
  const Advice& advice = hint.on(*view.board.preview);
  view.prompt = coach.is_rough(game.position()) ? tr("Rough chances to win") : tr("Chances to win");
  view.remarks = {tell_standing(hint, advice) + " " + tell_numbered_why(game, advice)};
  if (coach.is_rough(game.position())) view.remarks.push_back(tell_rough());
}

void show_move_played(GameView& view, const Game& game, const Hint& hint, const Move& played,
                      const Theme& theme) {
  const Advice& made = hint.on(played);
  const Advice& shown = hint.on(*view.board.preview);
  view.headline = tell_standing(hint, made);
  view.prompt.clear();
  ListedMove& row = view.choices[hint.rank_of(played)];
  row.note = tr("played {chance}", "chance"_a = row.figure);
  if (&shown != &made) {
    view.board.rival = played;
    row.note = fmt::format("{} {}", theme.symbols.times, row.note);
    row.figure = fmt::format("{}{}", theme.symbols.times, row.figure);
  }
  const Advice& other = &shown == &made ? hint.moves.front() : shown;
  const std::string why = tell_numbered_why(game, other);
  view.remarks = {other.win > made.win ? tr("Better: {why}", "why"_a = why) : why};
  if (&other != &made)
    view.remarks.push_back(tr("Played: {why}", "why"_a = tell_numbered_why(game, made.alone())));
  if (&shown == &made) std::ranges::reverse(view.remarks);
}

void show_risks_as_they_stand(GameView& view, const Game& game) {
  for (const auto& [pawn, risk] : Risks(game.rules(), game.position(), *game.actor()).in_reach()) {
    view.board.listed.push_back(pawn);
    view.risks.push_back(tr("risk {percent} from {colours}",
                            "percent"_a = short_percent(risk.chance),
                            "colours"_a = player_names(game.seats(), risk.hunters())));
  }
  view.detail = view.risks.empty()
                    ? tr("None of your pawns is in anyone's reach.")
                    : tr("A risk is the chance of being caught before your next turn.");
}

void show_risks_of_moves(GameView& view, const Game& game) {
  const Move& shown = *view.board.preview;
  const Risk there = risk_after(game.rules(), game.position(), shown);
  const Risk here = Risks(game.rules(), game.position(), *game.actor()).at(shown.from);
  view.remarks = {tr("Risk of being caught if it stays: {here}. If it moves: {there}.",
                     "here"_a = risk_text(here, game.seats()),
                     "there"_a = risk_text(there, game.seats()))};
  for (ListedMove& listed : view.choices) {
    if (!listed.move || !listed.note.empty()) continue;
    const Risk risk =
        listed.move == shown ? there : risk_after(game.rules(), game.position(), *listed.move);
    listed.note = tr("risk {risk}", "risk"_a = short_percent(risk.chance));
    listed.figure = "!" + short_percent(risk.chance);
  }
}

}  // namespace ludo
