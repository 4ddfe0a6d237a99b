#include "empires/rules/economy.hpp"

namespace ludo::empires {

Gains gains_of(const Numbers& numbers, const Empire& empire) {
  Gains gains = numbers.governments[empire.government];
  for (const TechTrack field : every<TechTrack>) {
    for (int level = 0; level < empire.known[field]; ++level)
      gains += numbers.technologies[field][level];
  }
  return gains;
}

Gains gains_of(const Numbers& numbers, const City& city) {
  Gains gains;
  for (const Building building : every<Building>) {
    if (city.has[building]) gains += numbers.buildings[building].gains;
  }
  return gains;
}

Output output_of(const World& world, Colour colour, const City& city) {
  const Numbers& numbers = *world.numbers;
  Gains gains = gains_of(numbers, city);
  const bool has_library = gains.research > 0;
  gains += gains_of(numbers, world.empires[colour]);
  const Tile centre = tile_of(colour, city);
  const auto taken = enemies_round(world, colour, centre);
  for (const Tile tile : neighbours(centre)) {
    if (std::ranges::count(taken, tile) > 0) continue;
    const Terrain terrain = world.map[tile];
    gains.production += numbers.terrain[terrain].production;
    gains.trade += numbers.terrain[terrain].trade;
    if (terrain == Terrain::water) gains.trade += gains.water_trade;
  }
  return {std::max(0, gains.production), std::max(0, gains.trade),
          numbers.city_culture + gains.culture, has_library ? gains.research : 0};
}

int income_of(const World& world, Colour colour) {
  int trade = 0;
  for (const auto& city : world.empires[colour].cities)
    trade += city ? output_of(world, colour, *city).trade : 0;
  return trade;
}

bool has_or_outgrew(const Numbers& numbers, const City& city, Building building) {
  return city.has[building] || std::ranges::any_of(every<Building>, [&](Building upgrade) {
           return city.has[upgrade] && numbers.buildings[upgrade].replaces == building;
         });
}

int best_rank(const Numbers& numbers, const Empire& empire) {
  return static_cast<int>(std::ranges::count_if(numbers.soldiers, [&](const UnitFacts& facts) {
    return facts.military <= empire.known[TechTrack::military];
  }));
}

int tracks_completed(const Empire& empire) {
  return static_cast<int>(std::ranges::count(empire.known.values, levels));
}

int generals_of(const Numbers& numbers, const Empire& empire) {
  return static_cast<int>(
      std::ranges::count_if(numbers.general_steps, [&](int step) { return step <= empire.steps; }));
}

int movement_of(const Numbers& numbers, const Empire& empire, int roll) {
  return roll + gains_of(numbers, empire).movement;
}

int boost_of(const Numbers& numbers, const Empire& empire, Line line) {
  int strength = 0;
  for (const Boost& boost : numbers.boosts) {
    if (boost.level <= empire.known[TechTrack::military] && has_keyword(line, boost.keyword))
      strength += boost.strength;
  }
  return strength;
}

int strength_of(const Numbers& numbers, const Empire& empire, const Unit& unit) {
  return unit.strength + boost_of(numbers, empire, unit.line);
}

int toughness_of(const Numbers& numbers, const Unit& unit) {
  return std::min(numbers.most_toughness, 1 + (unit.experience / numbers.battles_for_toughness));
}

}  // namespace ludo::empires
