// A whole turn in a few words, to follow its player's name.
#pragma once

#include <span>
#include <string>

#include "game/model/game.hpp"

namespace ludo {

struct TurnText {
  std::string text;  ///< "came out, caught Bo!"
  bool is_feat;      ///< a pawn was sent back, or came home
};

/// "6 6 2", or with a bonus "4 +20"
std::string tell_rolls(const Rules& rules, std::span<const Play> turn);

/// If not all that was done fits in the columns, the least is left out.
TurnText tell_turn(const Game& game, std::span<const Play> turn, int columns);

}  // namespace ludo
