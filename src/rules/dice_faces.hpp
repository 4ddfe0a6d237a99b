// The ways that one die or two can fall.
#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string>

#include "ludo/moves.hpp"

namespace ludo {

inline constexpr int die_faces = 6;
/// How many different rolls two dice have.
inline constexpr std::size_t most_outcomes = 21;

constexpr bool has_two_dice(const Rules& rules) {
  return rules.dice_count == 2;
}

constexpr bool is_face(int pips) {
  return pips >= 1 && pips <= die_faces;
}

constexpr bool is_double(Roll roll) {
  return roll.second != 0 && roll.pips == roll.second;
}

/// All code behind the public headers expects two dice in this order.
constexpr Roll ascending(Roll roll) {
  return roll.second != 0 && roll.second < roll.pips ? Roll{roll.second, roll.pips} : roll;
}

/// Whether that many dice can show the roll.
constexpr bool is_roll_of(int dice_count, Roll roll) {
  return is_face(roll.pips) && (dice_count == 2 ? is_face(roll.second) : roll.second == 0);
}

/// The face of each die, the higher first, as players say them; none for `no_roll`.
constexpr SmallList<int, 2> faces_of(Roll roll) {
  SmallList<int, 2> faces;
  for (const int pips : {roll.second, roll.pips}) {
    if (pips != 0) faces.push_back(pips);
  }
  return faces;
}

/// "4", or "5-3"
inline std::string roll_text(Roll roll) {
  return (roll.second != 0 ? std::to_string(roll.second) + "-" : "") + std::to_string(roll.pips);
}

/// How many equally likely ways the dice can fall.
constexpr int ways_to_fall(int dice_count) {
  return dice_count == 2 ? die_faces * die_faces : die_faces;
}

/// The roll for one of the ways to fall, from 0. The dice are its digits in base 6.
constexpr Roll roll_of_way(int dice_count, int way) {
  return ascending({1 + (way % die_faces), dice_count == 2 ? 1 + (way / die_faces) : 0});
}

/// How many of the ways to fall give the roll.
constexpr int ways_of(Roll roll) {
  return roll.second == 0 || is_double(roll) ? 1 : 2;
}

/// The roll's place in all_rolls.
constexpr std::size_t index_of(Roll roll) {
  return (roll.second * (roll.second - 1) / 2) + roll.pips - 1;
}

/// Each different roll: 6 of one die, or 21 of two.
inline std::span<const Roll> all_rolls(int dice_count) {
  static constexpr auto rolls = [] {
    std::array<std::array<Roll, most_outcomes>, 2> lists;
    for (const int count : {1, 2}) {
      for (int way = 0; way < ways_to_fall(count); ++way)
        lists[count - 1][index_of(roll_of_way(count, way))] = roll_of_way(count, way);
    }
    return lists;
  }();
  return dice_count == 2 ? std::span<const Roll>(rolls[1]) : std::span(rolls[0]).first(die_faces);
}

/// The next roll of a DiceStream, or of any source whose roll() is one die's.
template <typename Source>
Roll next_roll(int dice_count, Source& source) {
  const int first = source.roll();
  return dice_count == 2 ? ascending({first, source.roll()}) : Roll{first};
}

}  // namespace ludo
