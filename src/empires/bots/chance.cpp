#include "empires/bots/chance.hpp"

#include "empires/rules/map_maker.hpp"

namespace ludo::empires {
namespace {

// A turn has a pair of rolls for the die, for each city and for each unit.
constexpr int first_city_pair = 1;
constexpr int first_unit_pair = first_city_pair + most_cities;
constexpr int pairs_in_turn = first_unit_pair + most_units;
constexpr std::uint64_t first_map_pair = 1U << 20U;
constexpr std::uint64_t first_civilisation_pair = 1U << 19U;
/// Each further order of the capital in one turn has pairs of its own.
constexpr int pairs_between_orders = 1 << 16;

int first_pair(const World& world) {
  const int turn =
      (world.round * static_cast<int>(all_colours.size())) + static_cast<int>(world.turn.colour);
  return turn * pairs_in_turn;
}

}  // namespace

int Chance::pair(std::uint64_t index) const {
  return (6 * (dice_.roll(2 * index) - 1)) + dice_.roll((2 * index) + 1) - 1;
}

Map Chance::map(const Numbers& numbers) const {
  return draw_map(numbers, [this, index = first_map_pair]() mutable { return pair(index++); });
}

Civilisations Chance::civilisations(const Numbers& numbers, ColourSet seated,
                                    Civilisations chosen) const {
  constexpr int count = count_of<Civilisation>;
  std::uint64_t index = first_civilisation_pair;
  for (const Colour colour : all_colours) {
    if (!numbers.civilisations || !seated.contains(colour)) chosen[colour].reset();
  }
  for (const Colour colour : turn_order(seated)) {
    while (numbers.civilisations && !chosen[colour]) {
      const int drawn = pair(index++);
      const Civilisation civilisation = every<Civilisation>[drawn % count];
      // The last few of the 36 draws would favour the first civilisations.
      if (drawn < 36 / count * count && std::ranges::count(chosen.values, civilisation) == 0)
        chosen[colour] = civilisation;
    }
  }
  return chosen;
}

DieRoll Chance::cast(const World& world) const {
  return {1 + (pair(first_pair(world)) % 6)};
}

Draw Chance::draw(const World& world, const Order& order) const {
  const DrawKind draw_kind = draw_kind_for(world, order);
  if (draw_kind == DrawKind::none) return {};
  const UnitFacts& range = range_of_draw(world, order);
  const int strengths = range.strongest - range.weakest + 1;
  if (draw_kind == DrawKind::strength) {
    const Slot city = std::get<Recruit>(order).city;
    const int index = first_pair(world) + first_city_pair + city +
                      (city == capital_slot ? world.turn.capital_orders * pairs_between_orders : 0);
    return {range.weakest + (pair(index) % strengths)};
  }
  // An army is the same army, whichever of its units is given the order.
  const Slot unit = marchers_of(world.mover(), std::get<March>(order)).front();
  const int drawn = pair(first_pair(world) + first_unit_pair + unit);
  return {range.weakest + (drawn % strengths),
          ranked_lines[drawn / strengths % ranked_lines.size()]};
}

}  // namespace ludo::empires
