#pragma once

#include "game/model/game.hpp"
#include "ui/kit/frame.hpp"

namespace ludo {

/// The end of a game: a podium, and below each player their captures and their dice. Returns the
/// frame, whose last row is left for the keys.
Rect draw_result(Grid& grid, const Theme& theme, const Game& game);

}  // namespace ludo
