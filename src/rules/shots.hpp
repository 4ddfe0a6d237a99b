// Which throws of two dice reach a square, with no regard for what stands in the way.
#pragma once

#include <cstdint>

#include "rules/dice_faces.hpp"

namespace ludo {

/// Some of the 36 ways in which two dice can fall, numbered as for roll_of_way.
using Shots = std::uint64_t;

template <typename Test>
constexpr Shots shots_where(const Test& test) {
  Shots shots = 0;
  for (int way = 0; way < ways_to_fall(2); ++way) {
    if (test(roll_of_way(2, way))) shots |= Shots{1} << way;
  }
  return shots;
}

constexpr Shots shots_by_sum(int squares) {
  return shots_where([&](Roll roll) { return roll.pips + roll.second == squares; });
}

constexpr Shots shots_by_die(int squares) {
  return shots_where([&](Roll roll) { return roll.pips == squares || roll.second == squares; });
}

/// The throws of which one die brings a pawn out.
constexpr Shots shots_out_by_die(const Rules& rules) {
  return shots_where([&](Roll roll) {
    return rules.entry_rolls.contains(roll.pips) || rules.entry_rolls.contains(roll.second);
  });
}

constexpr Shots shots_out(const Rules& rules) {
  return shots_out_by_die(rules) | shots_where([&](Roll roll) {
           return rules.entry_sum && rules.entry_rolls.contains(roll.pips + roll.second);
         });
}

}  // namespace ludo
