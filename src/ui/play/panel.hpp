// What stands beside the board.
#pragma once

#include "ui/play/game_view.hpp"

namespace ludo {

Style banner_style(const Theme& theme, const GameView& view);

/// The banner, the players, the die and the choices. Places the cursor, and returns the number of
/// rows used.
int draw_panel(Grid& grid, Rect area, const Theme& theme, const Game& game, const GameView& view);

/// What is left of the panel in a small window: the die and the players, and the moves if the
/// strip is wide enough for them. Returns the rows that the moves leave free.
Rect draw_strip(Grid& grid, Rect area, const Theme& theme, const Game& game, const GameView& view);

/// The moves and the pawns that have none, or the faces of a real die. Moves share one row if
/// they can't each have their own. Places the cursor, and returns the number of rows used.
int draw_choices(Grid& grid, Rect area, const Theme& theme, const GameView& view);

}  // namespace ludo
