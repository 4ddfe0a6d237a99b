// The menus' layout: a form, and a board beside it where there is room.
#pragma once

#include "game/model/game.hpp"
#include "ui/board/board_view.hpp"
#include "ui/kit/form.hpp"

namespace ludo {

struct MenuLayout {
  Rect frame;
  Rect body;  ///< for the form
};

/// Draws the largest board that leaves a body of the wanted width.
MenuLayout draw_menu_layout(Grid& grid, const Theme& theme, const Rules& rules,
                            const BoardView& view, Size body);

/// A list that opens over a menu, and that Esc closes. Notes are left out unless they all fit.
/// If they do, `help` takes the place of any help that only repeats its row's note.
Grid draw_list_screen(const Form& form, std::vector<FormRow> rows, const std::string& help,
                      const std::string& title, Size window, const Theme& theme);

/// The starting position, with each name at its yard. The seats need not suit the rules yet.
BoardView starting_board(const Setup& setup);

/// A game as it stands, with each name at its yard.
BoardView board_of(const Game& game);

/// A classic game in full swing.
BoardView sample_board();

}  // namespace ludo
