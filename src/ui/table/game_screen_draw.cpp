// What the game screen adds to the view of a table: prompts, moves to choose from, and keys.
#include "base/translate.hpp"
#include "ui/table/game_screen.hpp"
#include "ui/table/table_view.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/story.hpp"

namespace ludo {
namespace {

void offer_roll(TableView& view, const Game& game) {
  view.headline = player_name(game.seats(), *game.actor());
  view.prompt = tr("Press Space to roll");
  view.keys = {{tr("Space"), tr("roll")}};
}

void offer_typed_roll(TableView& view, const Game& game) {
  view.headline = player_name(game.seats(), *game.actor());
  view.prompt = game.seat(*game.actor()).is_human() ? tr("Throw the die and type its number")
                                                    : tr("Throw for the bot, and type the number");
  view.keys = {{"1-6", tr("the roll")}};
}

void show_status(TableView& view, const GameScreen& screen, const Theme& theme) {
  if (screen.save_trouble) {
    view.status = tr("NOT SAVED");
    view.alarm = true;
    view.detail = tell_save_trouble(*screen.save_trouble);
  } else {
    view.status =
        fmt::format("{} {} {}", screen.paused ? tr("paused") : speed_label(screen.stage.speed),
                    theme.symbols.separator, tr("saved"));
  }
  if (!screen.message.empty()) view.detail = screen.message;
}

void offer_moves(TableView& view, const Game& game, std::size_t highlight, const Theme& theme) {
  const auto moves = listed_moves(game);
  for (const Move& move : moves) {
    view.choices.push_back(move_summary(game, move));
    view.board.numbered.push_back(move.from);
  }
  view.highlight = highlight;
  view.board.preview = moves[highlight];
  view.detail = move_details(game, moves[highlight], frame_size.width - 2);
  view.prompt = tr("Choose a pawn");
  view.keys = {{fmt::format("1-{}", moves.size()), tr("pick")},
               {std::string(theme.symbols.up_down), tr("preview")},
               {tr("Enter"), tr("move")}};
}

void offer_watching(TableView& view, bool paused) {
  if (view.shows_result) return;
  if (paused) {
    view.detail = tr("The game is paused.");
    view.keys = {{"p", tr("go on")}};
  } else {
    view.keys = {{tr("Space"), tr("hurry")}, {"+ -", tr("speed")}, {"p", tr("pause")}};
  }
}

}  // namespace

Grid draw(const GameScreen& screen, const Theme& theme) {
  if (!screen.window.holds(frame_size)) return draw_size_notice(screen.window, theme);
  if (screen.page) return screen.page->draw(screen.window, theme);

  const Game& game = screen.stage.game();
  TableView view = table_view_of(screen.stage, theme, Rest::on_next_turn);
  switch (screen.need()) {
    case Need::roll: offer_roll(view, game); break;
    case Need::typed_roll: offer_typed_roll(view, game); break;
    case Need::move: offer_moves(view, game, screen.highlight, theme); break;
    case Need::nothing: offer_watching(view, screen.paused); break;
  }
  if (game.undo()) view.keys.push_back({"u", tr("undo")});
  if (game.redo()) view.keys.push_back({"y", tr("redo")});
  view.keys.insert(view.keys.end(), {{"d", tr("dice")}, {"?", tr("help")}, {"q", tr("quit")}});
  show_status(view, screen, theme);
  return draw_table(view, game, theme, screen.window);
}

}  // namespace ludo
