// What each player's soldiers could do to the others, as the net is told of it.
#pragma once

#include "empires/rules/battle.hpp"

namespace ludo::empires {

/// Attacks on capitals or on other cities. Chances are in sixths, by the roll that an attack needs.
struct Siege {
  static constexpr int hopeless = -24;

  int chance = 0;  ///< of a won battle in the attacker's next turn
  /// The best attacker's total less the defender's: within one turn, two, and at any distance.
  std::array<int, 3> margins{hopeless, hopeless, hopeless};
  /// The best mix of margin and nearness, from 0 to 100, so that each step towards a win shows.
  int promise = 0;
};

struct Outlook {
  Siege on_own_capital;
  Siege on_own_cities;
  Siege on_other_capitals;
  Siege on_other_cities;
  Siege on_leader;  ///< on any of the leader's cities
  /// For the units on the open road, each counted by the chance that it is beaten in the next
  /// round.
  int units_at_risk = 0;
  int strength_at_risk = 0;
  int progress_at_risk = 0;
  int neutral_nearness = 0;  ///< of a camp or a village to a soldier, from 0 to 100
};

using AllForces = PerColour<std::optional<Forces>>;

PerColour<Outlook> outlooks_in(const World& world, const AllForces& forces);

}  // namespace ludo::empires
