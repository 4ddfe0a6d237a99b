// What each colour has achieved in a game.
#pragma once

#include <array>
#include <vector>

#include "game/game.hpp"

namespace ludo {

/// How often each face came up, the ones first.
using FaceCounts = std::array<int, 6>;

struct Score {
  Colour colour = {};
  int place = 1;  ///< shared by partners, and by colours that came equally far
  int home = 0;
  int caught = 0;  ///< opposing pawns
  int lost = 0;    ///< own pawns that were caught
  FaceCounts faces = {};
};

/// Best first: winners, then the others that finished, then by pawns home and distance covered.
std::vector<Score> scores_of(const Game& game);

}  // namespace ludo
