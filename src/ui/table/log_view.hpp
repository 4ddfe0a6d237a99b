#pragma once

#include "game/game.hpp"
#include "grid/grid.hpp"
#include "ui/kit/theme.hpp"

namespace ludo {

/// As much of the game's story as fits, the newest last.
void draw_log(Grid& grid, Rect area, const Theme& theme, const Game& game, bool with_last_entry);

}  // namespace ludo
