// What cities yield, what technology and government add, and what things cost.
#pragma once

#include "empires/rules/world.hpp"

namespace ludo::empires {

/// The bonus that the empire took at that step of the culture track, counted from 0.
const Gains& bonus_taken(const Numbers& numbers, const Empire& empire, int step);

/// The gains from the empire's civilisation, technologies, bonuses, government and standing.
Gains gains_of(const Numbers& numbers, const Empire& empire);
Gains gains_of(const Numbers& numbers, const City& city);

/// A city has its production and its trade each turn, and may make the culture, the research or the
/// wares.
struct Output {
  int production = 0;
  int trade = 0;
  int culture = 0;
  int research = 0;
  int wares = 0;           ///< in trade
  int for_building = 0;    ///< its production when it builds or grows
  int for_recruiting = 0;  ///< and when it recruits
  int room = 0;            ///< the most citizens that it can have
  bool mints = false;
};

/// The city need not be founded yet.
Output output_of(const World& world, Colour colour, const City& city);
/// Quicker, for a caller that has the empire's gains already.
Output output_of(const World& world, Colour colour, const City& city, const Gains& of_empire);
/// The trade of all the colour's cities, but for one in unrest.
int income_of(const World& world, Colour colour);

/// In production, for an edition in which coins are minted.
int price_of_coin(const World& world, Colour colour);
/// What the player on turn would pay to stir unrest in that city of the leader.
int price_of_unrest(const World& world, Slot city);

/// Whether the city has the building, or the building that replaces it.
bool has_or_outgrew(const Numbers& numbers, const City& city, Building building);

/// What the player on turn can pay for a technology.
inline int research_funds(const World& world) {
  return world.mover().trade + (world.turn.research * world.numbers->trade_for_one);
}

int best_rank(const Numbers& numbers, const Empire& empire);
int tracks_completed(const Empire& empire);
/// How far the empire's units can move with `roll`.
int movement_of(const Numbers& numbers, const Empire& empire, int roll);

/// What technology and the civilisation add to the strength of that line.
int boost_of(const Numbers& numbers, const Empire& empire, Line line);
int strength_of(const Numbers& numbers, const Empire& empire, const Unit& unit);
int toughness_of(const Numbers& numbers, const Unit& unit);

}  // namespace ludo::empires
