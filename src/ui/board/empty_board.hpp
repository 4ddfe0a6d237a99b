#pragma once

#include "grid/grid.hpp"
#include "ludo/rules.hpp"
#include "ui/kit/theme.hpp"

namespace ludo {

/// Yards, ring, lanes and the squares that the rules mark.
void draw_empty_board(Grid& grid, Point corner, const Theme& theme, const Rules& rules);

}  // namespace ludo
