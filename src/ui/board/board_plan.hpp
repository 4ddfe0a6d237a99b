// The shape of each board, as data. Points count squares from the top left.
#pragma once

#include <vector>

#include <ludo/board.hpp>

#include "grid/grid.hpp"

namespace ludo {

/// Only red's parts are given. Each later colour has those of the colour before it, turned.
struct BoardPlan {
  int side;
  int turn;  ///< in quarters, clockwise; 3 for a board that is travelled anticlockwise
  Rect yard;
  int centre;                   ///< the side of the block of four triangles
  std::vector<Point> ring;      ///< a quarter of it, from the start square
  std::vector<Point> way_home;  ///< every square after the ring
  bool has_round_yards = false;
};

const BoardPlan& plan_of(Board board);

}  // namespace ludo
