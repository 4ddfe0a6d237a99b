// Worlds set up by hand, in which red plays against yellow, and orders played on them. Their
// default is the first edition: it has the fewest rules, and its numbers never change.
#pragma once

#include <random>

#include "empires/rules/economy.hpp"
#include "empires/rules/map_maker.hpp"
#include "empires/rules/play.hpp"
#include "empires/rules/sites.hpp"
#include "empires/rules/threats.hpp"
#include "support/check.hpp"

template <>
struct doctest::StringMaker<ludo::empires::Violation> {
  static String convert(const ludo::empires::Violation& violation) {
    return "violation " + toString(static_cast<int>(violation.kind)) + " with " +
           toString(violation.amount);
  }
};

template <>
struct doctest::StringMaker<std::optional<ludo::empires::Violation>> {
  static String convert(const std::optional<ludo::empires::Violation>& violation) {
    return violation ? toString(*violation) : "allowed";
  }
};

namespace ludo::empires::test {

using enum Colour;

inline constexpr std::optional<Violation> allowed;
/// On red's path, as are all the places that these helpers take.
inline constexpr Progress yellow_gate = 27;

/// Red is on turn on a revealed plain. Each has its capital, and no units, trade or culture.
inline World stage(Phase phase, const Numbers& numbers = first_edition,
                   ColourSet seated = {red, yellow}) {
  Map map;
  map.cells.fill(Terrain::plain);
  World world = new_world(numbers, map, seated);
  world.revealed.set();
  for (Empire& empire : world.empires.values) {
    empire = {.cities = empire.cities};
    if (empire.cities[capital_slot]) empire.cities[capital_slot]->citizens = 0;
  }
  world.turn = {red, phase};
  return world;
}

inline World rolled(int roll, const Numbers& numbers = first_edition) {
  World world = stage(Phase::movement, numbers);
  world.turn.roll = roll;
  return world;
}

inline Map seeded_map(std::mt19937& random, const Numbers& numbers = first_edition) {
  return draw_map(numbers, [&] { return static_cast<int>(random() % 36); });
}

inline constexpr Unit scout{};

constexpr Unit soldier(Line line, int strength, int experience = 0) {
  return {.line = line, .strength = strength, .experience = experience};
}

constexpr Unit sword(int strength, int experience = 0) {
  return soldier(Line::sword, strength, experience);
}

/// That colour's own count of a place on red's path.
constexpr Progress own_progress(Colour colour, Progress place) {
  return colour == red || place == yard ? place : progress_at(colour, square_of(red, place));
}

template <typename T, std::size_t Count>
Slot put_in(std::array<std::optional<T>, Count>& things, T thing, Progress progress) {
  Slot slot = 0;
  while (things.at(slot)) ++slot;
  thing.progress = progress;
  things[slot] = thing;
  return slot;
}

/// In the first free slot, which it returns.
inline Slot put(World& world, Colour colour, Unit unit, Progress place) {
  return put_in(world.empires[colour].units, unit, own_progress(colour, place));
}

inline City& put_city(World& world, Colour colour, Progress place) {
  auto& cities = world.empires[colour].cities;
  return *cities[put_in(cities, City{}, own_progress(colour, place))];
}

inline City& capital_of(World& world, Colour colour) {
  return *world.empires[colour].cities[capital_slot];
}

/// With the first bonus of each step.
inline void take_steps(Empire& empire, int steps) {
  empire.steps = empire.bonuses = steps;
}

inline const std::optional<Unit>& unit_of(const World& world, Colour colour, Slot slot = 0) {
  return world.empires[colour].units[slot];
}

inline void surround(World& world, Tile tile, Terrain terrain) {
  for (const Tile each : neighbours(tile)) world.map[each] = terrain;
}

/// Red may build in a capital that has that much production, up to 16, and no trade.
inline World producing(int production, const Numbers& numbers = first_edition) {
  World world = stage(Phase::production, numbers);
  for (const Tile tile : neighbours(capital_tile(red))) {
    if (production > 0) world.map[tile] = production > 1 ? Terrain::forest : Terrain::mountain;
    production -= 2;
  }
  return world;
}

inline Output capital_output(const World& world) {
  return output_of(world, red, *world.empires[red].cities[capital_slot]);
}

/// The order must be allowed, and the draw possible.
inline Report play(World& world, const Order& order, Draw draw = {}) {
  REQUIRE(check(world, order) == allowed);
  REQUIRE(is_possible(world, order, draw));
  return play_order(world, order, draw);
}

/// Plays one order that does as little as it can. Cities make culture, since they must do
/// something.
inline Report idle(World& world) {
  if (world.awaits_roll()) return play(world, DieRoll{1});
  if (world.awaits_bonus()) return play(world, TakeBonus{false});
  if (world.turn.phase != Phase::production) return play(world, Pass{});
  const auto orders = legal_orders(world);
  REQUIRE(!orders.empty());
  return play(world, orders.front());
}

/// To the first decision of that colour's next turn. Returns the last report.
inline Report idle_until_turn_of(World& world, Colour colour) {
  Report report;
  while (!world.is_over && world.turn.colour == colour) idle(world);
  while (!world.is_over && world.turn.colour != colour) report = idle(world);
  return report;
}

}  // namespace ludo::empires::test
