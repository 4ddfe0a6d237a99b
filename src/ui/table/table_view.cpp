#include "ui/table/table_view.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/translate.hpp"
#include "rules/squares.hpp"
#include "rules/standing.hpp"
#include "ui/board/board_shape.hpp"
#include "ui/table/log_view.hpp"
#include "ui/table/panel.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/story.hpp"

namespace ludo {
namespace {

void show_turn(TableView& view, const Game& game, Colour colour) {
  const Seats& seats = game.seats();
  view.turn = colour;
  view.banner = is_only_human(seats, colour) ? tr("Your turn") : turn_title(seats, colour);
}

void show_roll(TableView& view, const Game& game, Colour colour, Roll roll) {
  view.die = roll;
  view.headline = tr("{name} rolled {roll}", "name"_a = player_name(game.seats(), colour),
                     "roll"_a = roll.pips);
}

/// The faces never come from the dice, and each differs from the next, so two equal rolls still
/// look like two.
void show_tumbling(TableView& view, const Scene& scene, Roll roll) {
  const int frames_left = scene.moving_frames - scene.frame;
  view.die = Roll{((roll.pips - 1 + (5 * frames_left)) % 6) + 1};
  view.headline.clear();
}

void show_stuck(TableView& view, const Rules& rules, const Position& position, Roll roll) {
  for (const StuckPawn& pawn : listed_stuck_pawns(rules, position, roll)) {
    view.stuck.push_back(stuck_reason(rules, position, pawn));
  }
}

void show_play(TableView& view, const Game& game, const Scene& scene) {
  const Play& play = game.plays().back();
  show_turn(view, game, play.colour());
  show_roll(view, game, play.colour(), play.roll);
  if (!play.move) {
    view.prompt = tr("No pawn can move");
    if (game.seat(play.colour()).is_human()) show_stuck(view, game.rules(), play.before, play.roll);
  } else if (scene.is_moving()) {
    view.board = board_view_of(play.before);
    *std::ranges::find(view.board.pawns[play.colour()], play.move->from) =
        path_of(game.rules(), *play.move)[scene.frame];
    view.tells_last_event = false;
  } else if (play.move->captures() && !play.move->backfired()) {
    view.board.mover = play.colour();
    view.board.struck = play.move->to;
  }
}

void show_opening(TableView& view, const Game& game, const std::optional<Scene>& scene) {
  view.banner = tr("Who begins?");
  view.turn = game.actor();
  if (!scene || scene->kind != Scene::Kind::opening_roll) return;
  const Opening::Throw& thrown = game.opening().throws().back();
  view.turn = thrown.colour;
  show_roll(view, game, thrown.colour, thrown.roll);
  if (scene->is_moving()) {
    show_tumbling(view, *scene, thrown.roll);
    view.tells_last_event = false;
  }
}

void show_result(TableView& view, const Game& game) {
  const ColourSet colours = winners(game.rules(), game.position());
  view.shows_result = true;
  view.banner = colours.empty() ? tr("A draw") : tell_result(game);
  if (!colours.empty()) view.turn = clockwise(colours).front();
  view.detail = tell_result(game);
}

}  // namespace

TableView table_view_of(const Stage& stage, const Theme& theme, Rest rest) {
  const Game& game = stage.game();
  auto scene = stage.scene();
  if (!scene && rest == Rest::on_last_play && game.phase() == Phase::roll &&
      !game.plays().empty()) {
    scene = Scene{Scene::Kind::play};
  }
  const bool acts_out_play = scene && scene->kind == Scene::Kind::play;
  const int round = acts_out_play ? game.plays().back().round : game.round();
  TableView view;
  view.title = fmt::format("{} {} {}", variant_title(game.setup().variant), theme.symbols.separator,
                           tr("round {number}", "number"_a = round));
  view.board = board_view_of(game.position());

  if (acts_out_play) {
    show_play(view, game, *scene);
  } else if (game.phase() == Phase::over) {
    show_result(view, game);
  } else if (!game.first_player()) {
    show_opening(view, game, scene);
  } else {
    show_turn(view, game, *game.actor());
    if (const auto roll = game.roll()) {
      show_roll(view, game, *game.actor(), *roll);
      if (scene && scene->is_moving()) {
        show_tumbling(view, *scene, *roll);
      } else if (game.seat(*game.actor()).is_human()) {
        show_stuck(view, game.rules(), game.position(), *roll);
      }
    }
  }
  return view;
}

Grid draw_table(const TableView& view, const Game& game, const Theme& theme, Size window) {
  Grid grid(window, theme.ascii);
  const Rect frame = frame_in(window);
  const Size board = BoardShape(game.rules().board).size();
  const int full_width = frame.size.width - 2;
  const int hints_row = frame.size.height - 1;

  // The tall board leaves no room below it, so its log goes under the panel.
  const bool tall = board.height > panel_size.height;
  const int top = tall ? 1 : 2;
  const Point panel = frame.at(frame.size.width - 1 - panel_size.width, top);
  const int detail_row = top + board.height + (tall ? 0 : 1);

  draw_title(grid, theme, view.title, view.status, view.alarm);
  draw_board(grid, frame.at(1, top), theme, game.rules(), view.board);
  const int log_top = draw_panel(grid, panel, theme, game, view) + 1;
  grid.put(frame.at(1, detail_row), cut_to(view.detail, full_width), theme.strong);
  const Rect log =
      tall ? Rect{panel + Point{0, log_top}, {panel_size.width, board.height - log_top}}
           : Rect{frame.at(1, detail_row + 1), {full_width, hints_row - detail_row - 1}};
  draw_log(grid, log, theme, game, view.tells_last_event);
  draw_key_hints(grid, theme, view.keys);
  return grid;
}

}  // namespace ludo
