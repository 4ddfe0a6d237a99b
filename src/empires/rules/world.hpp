// All that there is to know of a game at one moment, as a plain value.
#pragma once

#include <bitset>
#include <optional>

#include "empires/rules/map.hpp"

namespace ludo::empires {

struct Unit {
  Line line = Line::scout;
  int rank = 1;
  int strength = 0;  ///< as drawn, without what technology adds
  int experience = 0;
  Progress progress = yard;
  bool has_acted = false;
  bool is_recruit = false;  ///< until the end of the turn in which it was recruited

  bool is_soldier() const { return line != Line::scout; }
  friend bool operator==(const Unit&, const Unit&) = default;
};

struct City {
  /// Of the city's gate, on its owner's path: the square where it is attacked and recruits stand.
  Progress progress = gate;
  Tile offset = {};  ///< of the city's cell from its gate
  int citizens = 0;
  int sacks = 0;  ///< that it has suffered
  Per<Building, bool> has = {};
  bool has_acted = false;
  bool in_unrest = false;  ///< it yields no trade and takes no order in its owner's next turn

  bool is_capital() const { return progress == gate; }
  friend bool operator==(const City&, const City&) = default;
};

/// A unit or a city keeps its slot for as long as it lasts.
using Slot = int;
inline constexpr Slot capital_slot = 0;

enum class Standing : std::uint8_t { level, leads, trails };

struct Empire {
  std::array<std::optional<Unit>, most_units> units = {};
  std::array<std::optional<City>, most_cities> cities = {};
  int trade = 0;
  int culture = 0;
  int coins = 0;
  int steps = 0;                      ///< on the culture track
  int bonuses = 0;                    ///< the steps whose bonus has been taken
  SmallSet<int> second_bonuses = {};  ///< the steps, from 0, at which the second was picked
  Per<TechTrack, int> known = {};
  bool has_space_flight = false;
  Government government = Government::despotism;
  std::optional<Civilisation> civilisation = std::nullopt;
  Standing standing = Standing::level;  ///< as it was when the present turn began
  int unrests_stirred = 0;

  bool has_all_cities() const {
    return std::ranges::all_of(cities, [](const auto& city) { return city.has_value(); });
  }
  friend bool operator==(const Empire&, const Empire&) = default;
};

/// The player on turn buys `culture` for `trade`, or sells culture if `culture` is negative.
struct Exchange {
  Colour with;
  int culture;
  int trade;

  friend bool operator==(const Exchange&, const Exchange&) = default;
};

struct Win {
  Colour colour;
  Victory victory;

  friend bool operator==(const Win&, const Win&) = default;
};

/// What lasts only for one player's turn.
struct Turn {
  Colour colour = Colour::red;
  Phase phase = Phase::upkeep;
  bool has_governed = false;
  std::optional<Exchange> offer = std::nullopt;  ///< while it awaits its answer
  int research = 0;
  int capital_orders = 0;  ///< given so far
  int roll = 0;            ///< 0 until the die is cast

  friend bool operator==(const Turn&, const Turn&) = default;
};

struct World {
  const Numbers* numbers = &usual_numbers;
  Map map;
  std::bitset<map_cells> revealed;
  SmallSet<Square> camps;
  SmallSet<Square> villages;
  ColourSet seated;
  PerColour<Empire> empires;
  int round = 1;
  Turn turn;
  std::optional<Win> win;
  bool is_over = false;  ///< with no win, a draw

  Empire& mover() { return empires[turn.colour]; }
  const Empire& mover() const { return empires[turn.colour]; }
  /// Who must act: the player on turn, unless an offer awaits its answer.
  Colour actor() const { return turn.offer ? turn.offer->with : turn.colour; }
  RisingPrice step_prices() const { return numbers->step_prices(seated.size()); }
  bool awaits_roll() const { return !is_over && turn.phase == Phase::movement && turn.roll == 0; }
  bool awaits_bonus() const { return !is_over && mover().bonuses < mover().steps; }
  friend bool operator==(const World&, const World&) = default;
};

using Colours = SmallList<Colour, all_colours.size()>;

/// Clockwise, from the first colour that has an empty seat behind it, or else from red.
Colours turn_order(ColourSet seated);

/// The slots that are taken.
template <typename T, std::size_t Count>
SmallList<Slot, Count> slots_of(const std::array<std::optional<T>, Count>& things) {
  SmallList<Slot, Count> slots;
  for (std::size_t slot = 0; slot < Count; ++slot) {
    if (things[slot]) slots.push_back(static_cast<Slot>(slot));
  }
  return slots;
}

/// The slots of the cities or units that have not acted in this turn.
template <typename T, std::size_t Count>
SmallList<Slot, Count> slots_to_act(const std::array<std::optional<T>, Count>& things) {
  SmallList<Slot, Count> slots;
  for (const Slot slot : slots_of(things)) {
    if (!things[slot]->has_acted) slots.push_back(slot);
  }
  return slots;
}

/// The units on one square.
using Stack = SmallList<Slot, most_on_a_square>;

/// Empty for the yard.
Stack stack_at(const Empire& empire, Progress progress);
std::optional<Slot> city_at(const Empire& empire, Progress progress);

/// One colour's units, its city, or both, on a square of the ring.
struct Holding {
  Colour colour;
  Stack stack;
  std::optional<Slot> city;
};

std::optional<Holding> holding_at(const World& world, Square square);

inline Tile tile_of(Colour colour, const City& city) {
  return tile_of(colour, city.progress) + city.offset;
}

/// The player who leads the race, if anyone does.
std::optional<Colour> leader_of(const World& world);

/// The cells round `tile` on which an enemy of `colour` stands.
SmallList<Tile, 8> enemies_round(const World& world, Colour colour, Tile tile);

/// Reveals every cell within sight of the tile.
void reveal(World& world, Tile tile);

}  // namespace ludo::empires
