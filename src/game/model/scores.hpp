// What each colour has achieved in a game.
#pragma once

#include <vector>

#include "game/model/game.hpp"
#include "game/stats/dice_tally.hpp"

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

/// Whoever made most of a colour's rolls, so that handing over neither dodges a loss nor steals a
/// win. Of two players who made as many, it is the later.
Seat main_player(const Game& game, Colour colour);

/// All the game's plays, but for the plays that only decided the later places.
std::span<const Play> plays_until_won(const Game& game);

}  // namespace ludo
