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

/// The characters across the middle of a square.
std::string square_text(const Rules& rules, const BoardView& view, Colour colour, Progress progress,
                        BoardShape::Scale scale = {}) {
  const BoardShape shape(rules.board, scale);
  Grid grid(shape.size(), false);
  draw_board(grid, shape, full_theme(), rules, view);
  const Patch square = shape.square(colour, progress);
  std::string text;
  for (int x = 0; x < square.width; ++x) text += grid.at({square.x + x, square.middle().y}).text;
  return text;
}

std::string square_text(const char* rules, const char* position, Progress reds) {
  return square_text(rules_of(rules), board_view_of(position_of(rules_of(rules), position)), red,
                     reds);
}

TEST_CASE("each colour's path goes from neighbour to neighbour, and never twice over a square") {
  for (const Board board : {Board::ring52, Board::ring40}) {
    for (const BoardShape& shape : board_shapes(board, full_theme())) {
      const auto [width, height, spaced] = shape.scale();
      const Point pitch = spaced ? Point{4, 4} : Point{width, height};
      for (const Colour colour : all_colours) {
        std::set<std::pair<int, int>> visited;
        for (Progress progress = 1; progress <= track_of(board).last; ++progress) {
          const Patch here = shape.square(colour, progress);
          const Patch before = shape.square(colour, std::max(1, progress - 1));
          CHECK(visited.emplace(here.x, here.y).second);
          CHECK((std::abs(here.x - before.x) <= pitch.x && std::abs(here.y - before.y) <= pitch.y));
        }
      }
    }
  }
}

TEST_CASE("pawns carry letters, stacks a count, and two colours show both") {
  CHECK(square_text("kids", "red=0,5 yellow=0,0 turn=red", 5) == " R ");
  CHECK(square_text("kids", "red=5,5 yellow=0,0 turn=red", 5) == "R×2");
  CHECK(square_text("mobile", "red=0,0,0,35 yellow=0,0,9,9 turn=red", 35) == "Y2R");
}

TEST_CASE("marked squares come from the rules in force") {
  const auto* position = "red=0,0,0,0 yellow=0,0,0,0 turn=red";
  CHECK(square_text("classic", position, 22) == " · ");
  CHECK(square_text("danish", position, 22) == " ◆ ");
  CHECK(square_text("danish", position, 25) == " ★ ");
}

TEST_CASE("a previewed move shows its pawn, its path and what it captures") {
  const Turn turn("kids", "red=9,28 yellow=0,4 turn=red", 2);
  BoardView view = board_view_of(turn.position);
  view.turn = red;
  view.listed = {28, 9};
  view.preview = turn.move(28);
  CHECK(square_text(turn.rules, view, red, 28) == "[1]");
  CHECK(square_text(turn.rules, view, red, 29) == " • ");
  CHECK(square_text(turn.rules, view, red, 30) == ">Y<");
  CHECK(square_text(turn.rules, view, red, 9) == "(2)");
}

TEST_CASE("a move's number hides neither a stack nor the other colours on its square") {
  const Turn turn("mobile", "red=5,5,9,57 green=0,0,0,48 yellow=0,0,0,35 turn=red", 2);
  BoardView view = board_view_of(turn.position);
  view.turn = red;
  view.listed = {9, 5};
  CHECK(square_text(turn.rules, view, red, 9) == "1GY");
  CHECK(square_text(turn.rules, view, red, 5) == "2×2");
}

TEST_CASE("a larger square has room for every colour's count") {
  const Rules rules = rules_of("mobile");
  const BoardView view =
      board_view_of(position_of(rules, "red=0,0,9,9 yellow=0,35,35,35 turn=red"));
  CHECK(square_text(rules, view, red, 9) == "Y3R");
  CHECK(square_text(rules, view, red, 9, {7, 7}) == " Y3R2  ");
}

TEST_CASE("an empty yard shows a place for each pawn") {
  for (const Theme& theme : every_theme()) {
    for (const Rules& rules : {rules_of("classic"), rules_of("german")}) {
      for (const BoardShape& shape : board_shapes(rules.board, theme)) {
        Grid grid(shape.size(), theme.ascii);
        draw_empty_board(grid, shape, theme, rules);
        for (int index = 0; index < max_pawns; ++index) {
          const Patch socket = shape.socket(blue, index, has_plain_yards(theme));
          const bool is_painted = theme.has_tints() && !theme.ascii && socket.height > 4;
          CHECK((is_painted || grid.at(socket.middle()).text == theme.symbols.socket));
        }
      }
    }
  }
}

}  // namespace
}  // namespace ludo::test
