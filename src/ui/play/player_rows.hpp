#pragma once

#include "ui/play/game_view.hpp"

namespace ludo {

/// A row for each player: their name, how far they have come or else their chance to win, and their
/// pawns at home, as far as the width allows. Returns the number of rows used.
int draw_player_rows(Grid& grid, Rect area, const Theme& theme, const Game& game,
                     const GameView& view);

}  // namespace ludo
