#pragma once

#include "ludo/rules.hpp"
#include "ui/board/board_shape.hpp"

namespace ludo {

/// Yards, ring, lanes and the squares that the rules mark.
void draw_empty_board(Grid& grid, const BoardShape& shape, const Theme& theme, const Rules& rules);

/// Whether the places in a yard must keep to whole cells.
inline bool has_plain_yards(const Theme& theme) {
  return theme.ascii || theme.depth == ColourDepth::none;
}

}  // namespace ludo
