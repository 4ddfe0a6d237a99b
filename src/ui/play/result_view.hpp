#pragma once

#include <string>
#include <vector>

#include "game/model/game.hpp"
#include "ui/kit/frame.hpp"

namespace ludo {

/// What stands below the podium, a row for each, as far as there is room.
struct ResultNotes {
  std::vector<std::string> scores;
  std::vector<std::string> asides;
  int confetti_frame = 0;
};

/// The end of a game: a podium, each player's pawns and captures, and the notes. Returns the frame,
/// whose last two rows are left for a message and the keys.
Rect draw_result(Grid& grid, const Theme& theme, const Game& game, const ResultNotes& notes);

}  // namespace ludo
