// Drawing the board and its pawns.
#pragma once

#include <optional>
#include <vector>

#include "grid/grid.hpp"
#include "ludo/moves.hpp"
#include "ui/kit/theme.hpp"

namespace ludo {

/// What stands on the board. In the middle of a move it is no valid position.
struct BoardView {
  PerColour<std::vector<Progress>> pawns;
  Colour mover = {};
  std::vector<Progress> numbered;  ///< the mover's pawns to choose from, in the order listed
  std::optional<Move> preview;
  std::optional<Progress> struck;  ///< where the mover has just captured
};

BoardView board_view_of(const Position& position);

void draw_board(Grid& grid, Point corner, const Theme& theme, const Rules& rules,
                const BoardView& view);

}  // namespace ludo
