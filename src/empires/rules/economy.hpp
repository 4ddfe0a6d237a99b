// What cities yield, what technology and government add, and what things cost.
#pragma once

#include "empires/rules/world.hpp"

namespace ludo::empires {

/// The gains from the empire's technologies and its government.
Gains gains_of(const Numbers& numbers, const Empire& empire);
Gains gains_of(const Numbers& numbers, const City& city);

/// A city has its production and its trade each turn, and may make the culture or the research.
struct Output {
  int production = 0;
  int trade = 0;
  int culture = 0;
  int research = 0;
};

/// The city need not be founded yet.
Output output_of(const World& world, Colour colour, const City& city);
/// The trade of all the colour's cities.
int income_of(const World& world, Colour colour);

/// Whether the city has the building, or the building that replaces it.
bool has_or_outgrew(const Numbers& numbers, const City& city, Building building);

/// The trade that stands in for what a city's production lacks.
inline int trade_to_add(const Numbers& numbers, int production, int cost) {
  return std::max(0, cost - production) * numbers.trade_for_one;
}

/// What the player on turn can pay for a technology.
inline int research_funds(const World& world) {
  return world.mover().trade + (world.turn.research * world.numbers->trade_for_one);
}

int best_rank(const Numbers& numbers, const Empire& empire);
int tracks_completed(const Empire& empire);
int generals_of(const Numbers& numbers, const Empire& empire);
/// How far the empire's units can move with `roll`.
int movement_of(const Numbers& numbers, const Empire& empire, int roll);

/// What technology adds to the strength of that line.
int boost_of(const Numbers& numbers, const Empire& empire, Line line);
int strength_of(const Numbers& numbers, const Empire& empire, const Unit& unit);
int toughness_of(const Numbers& numbers, const Unit& unit);

}  // namespace ludo::empires
