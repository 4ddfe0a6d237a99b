#include "ui/board/board_plan.hpp"

#include <algorithm>
#include <array>

namespace ludo {
namespace {

/// Every square on the straight or diagonal lines from corner to corner.
std::vector<Point> squares_through(std::initializer_list<Point> corners) {
  std::vector<Point> squares{*corners.begin()};
  for (const Point corner : corners) {
    for (Point at = squares.back(); at != corner; squares.push_back(at))
      at = at + Point{std::clamp(corner.x - at.x, -1, 1), std::clamp(corner.y - at.y, -1, 1)};
  }
  return squares;
}

}  // namespace

const BoardPlan& plan_of(Board board) {
  static const BoardPlan ring52{.side = 15,
                                .turn = 1,
                                .yard = {{0, 0}, {6, 6}},
                                .centre = 3,
                                .ring = squares_through({{1, 6}, {5, 6}, {6, 5}, {6, 0}, {8, 0}}),
                                .way_home = squares_through({{1, 7}, {6, 7}})};
  static const BoardPlan ring40{.side = 11,
                                .turn = 1,
                                .yard = {{0, 0}, {4, 4}},
                                .centre = 1,
                                .ring = squares_through({{0, 4}, {4, 4}, {4, 0}, {5, 0}}),
                                .way_home = squares_through({{1, 5}, {4, 5}})};
  static const BoardPlan ring68{
      .side = 19,
      .turn = 3,
      .yard = {{0, 0}, {8, 8}},
      .centre = 3,
      .ring = squares_through({{8, 4}, {8, 7}, {7, 8}, {0, 8}, {0, 10}, {3, 10}}),
      .way_home = squares_through({{9, 1}, {9, 8}}),
      .has_round_yards = true};
  return *std::array{&ring52, &ring40, &ring68}[static_cast<std::size_t>(board)];
}

}  // namespace ludo
