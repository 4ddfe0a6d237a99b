#include <set>

#include "support/check.hpp"
#include "support/positions.hpp"
#include "ui/board/board_shape.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/empty_board.hpp"
#include "ui/screens.hpp"

namespace ludo::test {
namespace {

using enum Colour;

/// The rows of a square, with a slash between them.
std::string square_text(const Rules& rules, const BoardView& view, Progress reds,
                        Size size = {3, 1}, const Theme& theme = full_theme()) {
  const BoardShape shape(plan_of(rules.board), size);
  Grid grid(shape.size(), theme.ascii);
  draw_board(grid, shape, theme, rules, view);
  const Rect square = shape.square(track_of(rules.board), red, reds);
  std::string text;
  for (int y = 0; y < size.height; ++y) {
    text += y > 0 ? "/" : "";
    for (int x = 0; x < size.width; ++x) text += grid.at(square.at(x, y)).text;
  }
  return text;
}

BoardView view_of(const char* rules, const char* position) {
  return board_view_of(position_of(rules_of(rules), position));
}

std::string square_text(const char* rules, const char* position, Progress reds,
                        Size size = {3, 1}) {
  return square_text(rules_of(rules), view_of(rules, position), reds, size);
}

/// Checks that the squares, the yards and the centre tile the board, and that each path is whole.
void check_plan(const BoardPlan& plan, const Track& track) {
  for (const BoardShape& shape : board_shapes(plan)) {
    const Size size = shape.square_size();
    std::set<std::pair<int, int>> covered;
    const auto cover = [&](Rect rect) {
      for (int y = 0; y < rect.size.height; y += size.height) {
        for (int x = 0; x < rect.size.width; x += size.width)
          covered.emplace(rect.at(x, y).x, rect.at(x, y).y);
      }
    };
    cover(shape.centre());
    for (const Colour colour : all_colours) {
      cover(shape.yard_area(colour));
      for (int index = 0; index < max_pawns; ++index)
        CHECK(shape.court(colour).cells().contains(shape.socket(colour, index).corner));
      CHECK_FALSE(shape.name_row(colour).contains(shape.socket(colour, 0).corner));
      for (Progress progress = 2; progress <= track.last; ++progress) {
        const Rect here = shape.square(track, colour, progress);
        const Point before = shape.square(track, colour, progress - 1).corner;
        REQUIRE((here.size == size && here.corner != before));
        REQUIRE(std::abs(here.corner.x - before.x) <= size.width);
        REQUIRE(std::abs(here.corner.y - before.y) <= size.height);
        cover(here);
      }
    }
    CHECK(std::ssize(covered) == plan.side * plan.side);
  }
}

TEST_CASE("at every size the squares are even, fill the board, and make a path for each colour") {
  for (const Board board : all_boards) check_plan(plan_of(board), track_of(board));
}

TEST_CASE("board 68 has its printed numbers where a real board has them, if there is room") {
  const Rules rules = rules_of("parchis");
  const auto text_at = [&](Size size, int row, int column) {
    const BoardShape shape(plan_of(rules.board), size);
    Grid grid(shape.size(), false);
    draw_empty_board(grid, shape, full_theme(), rules);
    std::string text;
    for (int x = 0; x < size.width; ++x)
      text += grid.at({(column * size.width) + x, row * size.height}).text;
    return text;
  };
  CHECK(text_at({3, 1}, 18, 10) == " 1 ");
  CHECK(text_at({3, 1}, 14, 10) == " ↑◆");
  CHECK(text_at({3, 1}, 10, 11) == " 9 ");
  CHECK(text_at({3, 1}, 9, 18) == "17◆");
  CHECK(text_at({3, 1}, 18, 9) == "68◆");
  CHECK(text_at({7, 3}, 8, 18) == "18     ");
  CHECK_HAS(square_text(rules, {}, 8, {4, 2}), "◆");
  CHECK_HAS(square_text(rules, {}, 8, {4, 2}), "46");
  CHECK(text_at({2, 1}, 8, 18) == "  ");
}

TEST_CASE("a pawn behind its start has a square, and a lane shows while it is closed") {
  CHECK(square_text("indian", "red=-1,0,0,0 yellow=0,0,0,0 turn=red", behind_start) == "▐R▌");
  BoardView view;
  view.closed_lanes = {red};
  CHECK(square_text(rules_of("indian"), view, 52) == "×××");
}

TEST_CASE("the yards are solid, and the centre has a triangle of each colour") {
  for (const BoardShape& shape : board_shapes(plan_of(Board::ring52))) {
    Grid grid(shape.size(), false);
    draw_empty_board(grid, shape, full_theme(), {});
    for (const Colour colour : all_colours) {
      const Ink ink = full_theme().players[colour].yard.back;
      CHECK(grid.at(shape.yard_area(colour).corner).style.back == ink);
      CHECK(grid.at(shape.square(track_of(Board::ring52), colour, 57).middle()).style.back == ink);
    }
  }
}

TEST_CASE("each pawn shows its letter, and leaves some of its square in sight") {
  CHECK(square_text("kids", "red=0,5 yellow=0,0 turn=red", 5) == "▐R▌");
  CHECK(square_text("kids", "red=0,5 yellow=0,0 turn=red", 5, {2, 1}) == "R▌");
  CHECK(square_text("kids", "red=0,5 yellow=0,0 turn=red", 5, {5, 2}) == " ▐R▌ / ▀ ▀ ");
  CHECK(square_text("kids", "red=5,5 yellow=0,0 turn=red", 5) == "R R");
  CHECK(square_text("classic", "red=5,5,5,5 yellow=0,0,0,0 turn=red", 5) == "R×4");
  CHECK(square_text("mobile", "red=0,0,0,35 yellow=0,0,9,9 turn=red", 35) == "YYR");
}

TEST_CASE("marked squares come from the rules in force") {
  const auto* position = "red=0,0,0,0 yellow=0,0,0,0 turn=red";
  CHECK(square_text("classic", position, 22) == "   ");
  CHECK(square_text("danish", position, 22) == " ◆ ");
  CHECK(square_text("danish", position, 25) == " ★ ");
}

TEST_CASE("a pawn on a safe square shows, and so does the sign, at any size and in any theme") {
  const Rules rules = rules_of("mobile");
  const BoardView view = view_of("mobile", "red=0,0,1,9 yellow=0,0,0,0 turn=red");
  for (const Theme& theme : every_theme()) {
    for (const BoardShape& shape : board_shapes(plan_of(rules.board))) {
      for (const Progress safe : {1, 9}) {
        const std::string text = square_text(rules, view, safe, shape.square_size(), theme);
        CHECK_HAS(text, "R");
        CHECK_HAS(text, std::string(theme.symbols.safe));
      }
    }
  }
  CHECK(square_text("mobile", "red=0,0,0,9 yellow=0,0,0,35 turn=red", 9) == "RY◆");
}

TEST_CASE("pawns that fill a safe square are underlined") {
  const BoardShape shape(plan_of(Board::ring52), {3, 1});
  Grid grid(shape.size(), false);
  draw_board(grid, shape, full_theme(), rules_of("mobile"),
             view_of("mobile", "red=0,9,9,9 yellow=0,3,3,3 turn=red"));
  CHECK(grid.at(shape.square(track_of(Board::ring52), red, 9).corner).style.underline);
  CHECK_FALSE(grid.at(shape.square(track_of(Board::ring52), yellow, 3).corner).style.underline);
}

TEST_CASE("a previewed move shows its pawn, its path and what it captures, also without colour") {
  const Turn turn("kids", "red=9,28 yellow=0,4 turn=red", 2);
  BoardView view = board_view_of(turn.position);
  view.turn = red;
  view.listed = {28, 9};
  view.preview = turn.move(28);
  const auto texts = [&](const Theme& theme) {
    std::string all;
    for (const Progress square : {28, 29, 30, 9})
      all += square_text(turn.rules, view, square, {3, 1}, theme);
    return all;
  };
  CHECK(texts(full_theme()) == "▐1▌ • ▐Y▌▐2▌");
  CHECK(texts(make_theme(ThemeName::mono, ColourDepth::none, true)) == "[1] o >Y<(2)");
}

TEST_CASE("a move's number hides neither a stack nor the other colours on its square") {
  const Turn turn("mobile", "red=5,5,9,57 green=0,0,0,48 yellow=0,0,0,35 turn=red", 2);
  BoardView view = board_view_of(turn.position);
  view.turn = red;
  view.listed = {9, 5};
  CHECK(square_text(turn.rules, view, 9) == "1GY");
  CHECK(square_text(turn.rules, view, 5) == "2 R");
}

TEST_CASE("a larger square has room for every pawn") {
  const auto* crowd = "red=0,0,9,9 yellow=0,35,35,35 turn=red";
  CHECK(square_text("mobile", crowd, 9) == "Y³R");
  CHECK_HAS(square_text("mobile", crowd, 9, {7, 3}), "YYYRR");
}

}  // namespace
}  // namespace ludo::test
