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

struct FoundCity {
  Slot unit;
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

/// With no `field`, the order is for Space Flight.
struct Learn {
  std::optional<TechTrack> field;
  friend bool operator==(Learn, Learn) = default;
};

using Order = std::variant<Pass, FoundCity, Govern, Exchange, Respond, Recruit, Build, MakeCulture,
                           MakeResearch, DieRoll, March, Rest, Sacrifice, Learn>;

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
  needs_base,
  only_in_capital,
  has_it,
  too_many_units,
  too_many_cities,
  no_room,
  not_a_scout,
  not_a_site,
  bad_ground,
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

/// Why that colour could not found a city on that square of its path, with a scout there.
std::optional<Violation> check_site(const World& world, Colour colour, Progress progress);

/// The units that the move takes along.
Stack marchers_of(const Empire& empire, const March& march);

/// The stored trade that the player on turn would pay for the order.
int trade_spent(const World& world, const Order& order);

/// All orders that may be chosen now, but for exchanges, of which there are too many.
std::vector<Order> legal_orders(const World& world);

}  // namespace ludo::empires
