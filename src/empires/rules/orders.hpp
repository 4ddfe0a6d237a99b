// What a player can do, and why not.
#pragma once

#include <variant>
#include <vector>

#include "empires/rules/world.hpp"

namespace ludo::empires {

/// Ends the phase. Units that have not moved rest.
struct Pass {
  friend bool operator==(Pass, Pass) = default;
};

/// The scout's square becomes the city's gate.
struct FoundCity {
  Slot unit;
  Tile offset = {};  ///< of the city's cell from that square
  friend bool operator==(FoundCity, FoundCity) = default;
};

struct Govern {
  Government government;
  friend bool operator==(Govern, Govern) = default;
};

struct Respond {
  bool accepts;
  friend bool operator==(Respond, Respond) = default;
};

struct Recruit {
  Slot city;
  Line line;
  int rank = 1;
  friend bool operator==(Recruit, Recruit) = default;
};

struct Build {
  Slot city;
  Building building;
  friend bool operator==(Build, Build) = default;
};

struct MakeCulture {
  Slot city;
  int bought = 0;  ///< extra culture, paid for with trade
  friend bool operator==(MakeCulture, MakeCulture) = default;
};

struct MakeResearch {
  Slot city;
  friend bool operator==(MakeResearch, MakeResearch) = default;
};

/// The die, which is nobody's choice.
struct DieRoll {
  int roll;
  friend bool operator==(DieRoll, DieRoll) = default;
};

/// Coming out of the yard is one step.
struct March {
  Slot unit;
  int steps;
  bool as_army = false;
  friend bool operator==(March, March) = default;
};

struct Rest {
  Slot unit;
  friend bool operator==(Rest, Rest) = default;
};

struct Sacrifice {
  Slot unit;
  friend bool operator==(Sacrifice, Sacrifice) = default;
};

/// With no `track`, the order is for Space Flight.
struct Learn {
  std::optional<TechTrack> track;
  friend bool operator==(Learn, Learn) = default;
};

/// For the first step of the culture track whose bonus is still open.
struct TakeBonus {
  bool second;
  friend bool operator==(TakeBonus, TakeBonus) = default;
};

/// In a city of the leader.
struct StirUnrest {
  Slot city;
  friend bool operator==(StirUnrest, StirUnrest) = default;
};

struct Grow {
  Slot city;
  friend bool operator==(Grow, Grow) = default;
};

/// Turns the city's production into trade.
struct MakeWares {
  Slot city;
  friend bool operator==(MakeWares, MakeWares) = default;
};

struct MintCoin {
  Slot city;
  friend bool operator==(MintCoin, MintCoin) = default;
};

/// Back to the yard.
struct Withdraw {
  Slot unit;
  friend bool operator==(Withdraw, Withdraw) = default;
};

using Order = std::variant<Pass, FoundCity, Govern, Exchange, Respond, Recruit, Build, MakeCulture,
                           MakeResearch, DieRoll, March, Rest, Sacrifice, Learn, TakeBonus,
                           StirUnrest, Grow, MakeWares, MintCoin, Withdraw>;

enum class ViolationKind : std::uint8_t {
  game_over,
  not_now,
  no_such_thing,
  has_acted,
  too_little_trade,  ///< the order takes `amount`
  too_little_culture,
  too_much_trade,
  partner_lacks_trade,
  partner_lacks_culture,
  partner_is_full,
  needs_military,  ///< of level `amount`, as for needs_architecture and needs_society
  needs_architecture,
  needs_society,
  needs_tracks,
  needs_library,
  needs_bank,
  needs_base,
  only_in_capital,
  has_it,
  too_many_units,
  too_many_cities,
  no_room,
  city_is_full,  ///< with `amount` citizens
  is_recruit,
  capital_is_loyal,
  has_unrest,
  not_a_scout,
  not_a_site,
  hidden_ground,
  on_water,
  too_near_city,
  neutral_near,
  enemy_near,
  too_far,  ///< the unit can go `amount` squares
  no_army,
  army_in_the_way,  ///< `amount` squares ahead
  scout_cannot_attack
};

struct Violation {
  ViolationKind kind;
  int amount = 0;

  friend bool operator==(Violation, Violation) = default;
};

/// Why the player who must act can't give the order. The order's numbers may be any at all.
std::optional<Violation> check(const World& world, const Order& order);

/// The units that the move takes along.
Stack marchers_of(const Empire& empire, const March& march);

/// Where the move of the player on turn ends.
inline Progress end_of(const World& world, const March& march) {
  return world.mover().units[march.unit]->progress + march.steps;
}

/// The city that a production order is for. None for an order of another phase.
std::optional<Slot> city_of(const Order& order);

/// What an order costs in production, and what its city has for it.
struct Bill {
  int cost = 0;
  int production = 0;
};

/// For an order of the player on turn. An order that costs no production has an empty bill.
Bill bill_for(const World& world, const Order& order);

/// The stored trade that the player on turn would pay for the order.
int trade_spent(const World& world, const Order& order);

/// All orders that may be chosen now, but for exchanges, of which there are too many.
std::vector<Order> legal_orders(const World& world);

}  // namespace ludo::empires
