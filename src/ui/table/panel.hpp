#pragma once

#include "ui/table/table_view.hpp"

namespace ludo {

inline constexpr Size panel_size{31, 15};

/// Beside the board: the banner, the players, and the die and moves or the result. Places the
/// cursor, and returns the number of rows used.
int draw_panel(Grid& grid, Point corner, const Theme& theme, const Game& game,
               const TableView& view);

}  // namespace ludo
