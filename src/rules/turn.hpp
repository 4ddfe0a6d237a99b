#pragma once

#include <cstdint>

#include "ludo/moves.hpp"

namespace ludo {

/// The most sixes in a row that can be played where the next one is forfeited.
inline constexpr int max_sixes = 2;

/// Whether the roll is a third six that ends the turn unplayed.
inline bool is_forfeited(const Rules& rules, const Position& position, Roll roll) {
  return rules.third_six == ThirdSix::forfeit && roll.pips == 6 && position.sixes() == max_sixes;
}

/// The number of ways that `depth` rolls can go. A pass is one way, and so is a finished game.
std::uint64_t perft(const Rules& rules, const Position& position, int depth);

}  // namespace ludo
