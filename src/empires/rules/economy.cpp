#include "empires/rules/economy.hpp"

namespace ludo::empires {

const Gains& bonus_taken(const Numbers& numbers, const Empire& empire, int step) {
  const StepBonuses& bonuses = numbers.step_bonuses[step];
  return empire.second_bonuses.contains(step) ? *bonuses.second : bonuses.first;
}

Gains gains_of(const Numbers& numbers, const Empire& empire) {
  Gains gains = numbers.governments[empire.government];
  if (empire.civilisation) gains += (*numbers.civilisations)[*empire.civilisation].gains;
  if (empire.standing == Standing::trails) gains += numbers.rivalry->aid;
  for (int step = 0; step < empire.bonuses; ++step) gains += bonus_taken(numbers, empire, step);
  for (const TechTrack track : every<TechTrack>) {
    for (int level = 0; level < empire.known[track]; ++level)
      gains += numbers.technologies[track][level];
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
  return output_of(world, colour, city, gains_of(*world.numbers, world.empires[colour]));
}

Output output_of(const World& world, Colour colour, const City& city, const Gains& of_empire) {
  const Numbers& numbers = *world.numbers;
  Gains gains = gains_of(numbers, city);
  const bool has_library = gains.research > 0;
  gains += of_empire;
  for (int citizen = 1; citizen <= city.citizens; ++citizen) {
    gains += numbers.citizen;
    if (citizen % 2 == 0) gains += numbers.second_citizen;
  }
  const Tile centre = tile_of(colour, city);
  const auto taken = enemies_round(world, colour, centre);
  for (const Tile tile : neighbours(centre)) {
    const Terrain terrain = world.map[tile];
    gains.room += numbers.terrain[terrain].room;
    if (std::ranges::count(taken, tile) > 0) continue;
    gains.production += numbers.terrain[terrain].production;
    gains.trade += numbers.terrain[terrain].trade;
    if (terrain == Terrain::water) gains.trade += gains.water_trade;
  }
  const int production = std::max(0, gains.production);
  const auto wares_rate = numbers.production_for_trade;
  return {.production = production,
          .trade = std::max(0, gains.trade),
          .culture = numbers.city_culture + gains.culture,
          .research = has_library ? gains.research : 0,
          .wares = wares_rate ? std::max(1, production / *wares_rate) : 0,
          .for_building = production + gains.building,
          .for_recruiting = production + gains.recruiting,
          .room = std::min(numbers.most_citizens, numbers.city_room + gains.room),
          .mints = gains.mints > 0};
}

int income_of(const World& world, Colour colour) {
  int trade = 0;
  for (const auto& city : world.empires[colour].cities)
    trade += city && !city->in_unrest ? output_of(world, colour, *city).trade : 0;
  return trade;
}

int price_of_coin(const World& world, Colour colour) {
  int richest = 0;
  for (const Colour other : all_colours)
    richest = std::max(richest, other != colour ? world.empires[other].coins : 0);
  return world.numbers->coin_cost->after(world.empires[colour].coins) +
         (richest / world.numbers->inflation);
}

int price_of_unrest(const World& world, Slot city) {
  const Empire& leader = world.empires[*leader_of(world)];
  const auto guards =
      std::ranges::count_if(stack_at(leader, leader.cities[city]->progress),
                            [&](Slot unit) { return leader.units[unit]->is_soldier(); });
  return world.numbers->rivalry->unrest.after(world.mover().unrests_stirred +
                                              static_cast<int>(guards)) +
         gains_of(*world.numbers, leader).loyalty;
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

int movement_of(const Numbers& numbers, const Empire& empire, int roll) {
  return roll + gains_of(numbers, empire).movement;
}

int boost_of(const Numbers& numbers, const Empire& empire, Line line) {
  int strength = 0;
  const auto add = [&](const Boost& boost) {
    if (boost.level <= empire.known[TechTrack::military] && has_keyword(line, boost.keyword))
      strength += boost.strength;
  };
  std::ranges::for_each(numbers.boosts, add);
  if (empire.civilisation) {
    if (const auto& boost = (*numbers.civilisations)[*empire.civilisation].boost) add(*boost);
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
