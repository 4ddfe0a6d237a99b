// What each colour has achieved in a game.
#pragma once

#include <vector>

#include "game/dice_tally.hpp"
#include "game/game.hpp"

namespace ludo {

struct Score {
  Colour colour = {};
  int place = 1;  ///< shared by partners, and by colours that came equally far
  int home = 0;
  int caught = 0;  ///< opposing pawns
  int lost = 0;    ///< own pawns that were caught
  DiceTally dice = {};
};

/// Best first: winners, then the others that finished, then by pawns home and distance covered.
std::vector<Score> scores_of(const Game& game);

}  // namespace ludo
