#include <cmath>
#include <set>

#include "support/check.hpp"
#include "support/positions.hpp"
#include "ui/board/board_shape.hpp"
#include "ui/board/board_view.hpp"
#include "ui/screens.hpp"

namespace ludo::test {
namespace {

using enum Colour;

/// The three characters of a square.
std::string square_text(const Rules& rules, const BoardView& view, Colour colour,
                        Progress progress) {
  const BoardShape shape(rules.board);
  Grid grid(shape.size(), false);
  draw_board(grid, {}, full_theme(), rules, view);
  const Point point = shape.square(colour, progress);
  return grid.at(point).text + grid.at(point + Point{1, 0}).text +
         grid.at(point + Point{2, 0}).text;
}

std::string square_text(const char* rules, const char* position, Progress reds) {
  return square_text(rules_of(rules), board_view_of(position_of(rules_of(rules), position)), red,
                     reds);
}

TEST_CASE("each colour's path goes from neighbour to neighbour, and never twice over a square") {
  for (const Board board : {Board::ring52, Board::ring40}) {
    const BoardShape shape(board);
    const Point pitch = shape.is_spaced() ? Point{4, 2} : Point{3, 1};
    for (const Colour colour : all_colours) {
      std::set<std::pair<int, int>> visited;
      for (Progress progress = 1; progress <= track_of(board).last; ++progress) {
        const Point here = shape.square(colour, progress);
        const Point before = shape.square(colour, std::max(1, progress - 1));
        CHECK(visited.emplace(here.x, here.y).second);
        CHECK((std::abs(here.x - before.x) <= pitch.x && std::abs(here.y - before.y) <= pitch.y));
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
  view.numbered = {28, 9};
  view.preview = turn.move(28);
  CHECK(square_text(turn.rules, view, red, 28) == "[1]");
  CHECK(square_text(turn.rules, view, red, 29) == " • ");
  CHECK(square_text(turn.rules, view, red, 30) == ">Y<");
  CHECK(square_text(turn.rules, view, red, 9) == "(2)");
}

TEST_CASE("a move's number hides neither a stack nor the other colours on its square") {
  const Turn turn("mobile", "red=5,5,9,57 green=0,0,0,48 yellow=0,0,0,35 turn=red", 2);
  BoardView view = board_view_of(turn.position);
  view.numbered = {9, 5};
  CHECK(square_text(turn.rules, view, red, 9) == "1GY");
  CHECK(square_text(turn.rules, view, red, 5) == "2×2");
}

/// Of an ink in xterm's colour cube or grey ramp, as WCAG defines it.
double luminance(Ink ink) {
  const auto channel = [&](int place) {
    const int step = (ink - 16) / place % 6;
    const int in_cube = step == 0 ? 0 : 55 + (40 * step);
    const double value = (ink >= 232 ? 8 + (10 * (ink - 232)) : in_cube) / 255.0;
    return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
  };
  return (0.2126 * channel(36)) + (0.7152 * channel(6)) + (0.0722 * channel(1));
}

TEST_CASE("pawns, the die and the highlighted move have a contrast of at least 4.5") {
  std::vector styles{full_theme().die, full_theme().selected};
  for (const Colour colour : all_colours) styles.push_back(full_theme().players[colour].pawn);
  for (const Style& style : styles) {
    const double ratio = (luminance(style.fore) + 0.05) / (luminance(style.back) + 0.05);
    CHECK(std::max(ratio, 1 / ratio) >= 4.5);
  }
}

}  // namespace
}  // namespace ludo::test
