// Who could attack whom.
#pragma once

#include "empires/rules/battle.hpp"

namespace ludo::empires {

/// Soldiers that could attack a square in their next turn.
struct Threat {
  Colour from;
  Progress progress;  ///< on the attacker's path
  int distance;
  Battle battle;

  /// The least roll that brings the attackers there. It may be below 1 or above 6.
  int roll;
};

/// The soldiers on each square of the colour's path, as they could attack: alone, and as an army.
SmallList<Stack, most_units + (most_units / 2)> strike_forces(const Empire& empire);

/// The threat that would do best against what the colour has on that square of its path, from no
/// further than `turns` turns of sixes. None if the colour has nothing there.
std::optional<Threat> worst_threat_at(const World& world, Colour colour, Progress progress,
                                      int turns = 1);

/// The worst threat of the next turn, if it would win.
std::optional<Threat> winning_threat_at(const World& world, Colour colour, Progress progress);

inline std::optional<Threat> winning_threat(const World& world, Colour colour, Slot city) {
  return winning_threat_at(world, colour, world.empires[colour].cities[city]->progress);
}

inline std::optional<Threat> worst_threat(const World& world, Colour colour, Slot city,
                                          int turns = 1) {
  return worst_threat_at(world, colour, world.empires[colour].cities[city]->progress, turns);
}

}  // namespace ludo::empires
