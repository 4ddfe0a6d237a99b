// The menus' layout: a form, and a board beside it where there is room.
#pragma once

#include "game/model/setup.hpp"
#include "ui/board/board_view.hpp"

namespace ludo {

struct MenuLayout {
  Rect frame;
  Rect body;  ///< for the form
};

/// Draws the largest board that leaves a body of the wanted width.
MenuLayout draw_menu_layout(Grid& grid, const Theme& theme, const Rules& rules,
                            const BoardView& view, Size body);

/// The starting position, with each name at its yard. The seats need not suit the rules yet.
BoardView starting_board(const Setup& setup);

/// A classic game in full swing.
BoardView sample_board();

}  // namespace ludo
