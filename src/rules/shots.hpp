// Which throws reach a square, with no regard for what stands in the way.
#pragma once

#include <algorithm>
#include <cstdint>

#include "rules/roll.hpp"

namespace ludo {

/// Some of the 36 ways in which two dice can fall, or one die and the next, numbered as for
/// roll_of_way.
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

/// The throws of a lone die that show one of those faces, at once or after a 6 that repeats.
constexpr Shots shots_of_one_die(const Rules& rules, SmallSet<int> faces, SmallSet<int> after_six) {
  Shots shots = 0;
  for (int way = 0; way < ways_to_fall(2); ++way) {
    const int first = 1 + (way % die_faces);
    const bool goes_on = first == die_faces && rules.roll_again_on.contains(Bonus::six);
    if (faces.contains(first) || (goes_on && after_six.contains(1 + (way / die_faces))))
      shots |= Shots{1} << way;
  }
  return shots;
}

/// The throws that take a pawn 1 to 12 squares on.
constexpr Shots shots_at(const Rules& rules, int squares) {
  if (has_two_dice(rules)) return shots_by_sum(squares) | shots_by_die(squares);
  return shots_of_one_die(rules, {squares}, {squares, std::max(squares - die_faces, 0)});
}

constexpr Shots shots_out(const Rules& rules) {
  if (!has_two_dice(rules)) return shots_of_one_die(rules, rules.entry_rolls, rules.entry_rolls);
  return shots_out_by_die(rules) | shots_where([&](Roll roll) {
           return rules.entry_sum && rules.entry_rolls.contains(roll.pips + roll.second);
         });
}

}  // namespace ludo
