#include "empires/bots/chance.hpp"

namespace ludo::empires {
namespace {

// A turn has a pair of rolls for the die, for each city and for each unit.
constexpr int first_city_pair = 1;
constexpr int first_unit_pair = first_city_pair + most_cities;
constexpr int pairs_in_turn = first_unit_pair + most_units;
constexpr std::uint64_t first_map_pair = 1U << 20U;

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

DieRoll Chance::cast(const World& world) const {
  return {1 + (pair(first_pair(world)) % 6)};
}

Draw Chance::draw(const World& world, const Order& order) const {
  const DrawKind draw_kind = draw_kind_for(world, order);
  if (draw_kind == DrawKind::none) return {};
  const UnitFacts& range = range_of_draw(world, order);
  const int strengths = range.strongest - range.weakest + 1;
  if (draw_kind == DrawKind::strength) {
    const int index = first_pair(world) + first_city_pair + std::get<Recruit>(order).city;
    return {range.weakest + (pair(index) % strengths)};
  }
  // An army is the same army, whichever of its units is given the order.
  const Slot unit = marchers_of(world.mover(), std::get<March>(order)).front();
  const int drawn = pair(first_pair(world) + first_unit_pair + unit);
  return {range.weakest + (drawn % strengths),
          ranked_lines[drawn / strengths % ranked_lines.size()]};
}

}  // namespace ludo::empires
