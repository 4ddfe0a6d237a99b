// Every number of the game, in one struct. editions.cpp fills it in.
#pragma once

#include <optional>

#include "empires/rules/gains.hpp"
#include "empires/rules/kinds.hpp"

namespace ludo::empires {

// These limits give the sizes of arrays.
inline constexpr int most_units = 6;
inline constexpr int most_cities = 3;
inline constexpr int most_on_a_square = 2;
inline constexpr int ranks = 4;
inline constexpr int levels = 4;
inline constexpr int culture_steps = 15;

struct UnitFacts {
  int cost;
  int weakest;
  int strongest;
  int military;  ///< the level that the unit needs
};

struct BuildingFacts {
  int cost;
  int architecture;  ///< the level that the building needs
  Gains gains;
  std::optional<Building> replaces = std::nullopt;
  bool only_in_capital = false;
};

/// From that military level, units with the keyword are stronger.
struct Boost {
  int level;
  Keyword keyword;
  int strength;
};

struct Defence {
  int open;
  int walled;
};

/// A price that rises with some count.
struct RisingPrice {
  int first;
  int rise;

  constexpr int after(int count) const { return first + (rise * count); }
};

/// What a step of the culture track gives. With a second bonus, the player picks one of the two.
struct StepBonuses {
  Gains first = {};
  std::optional<Gains> second = std::nullopt;
};

struct CivilisationFacts {
  Gains gains;
  std::optional<Building> building = std::nullopt;  ///< in the capital, from the start
  std::optional<Boost> boost = std::nullopt;
};

/// Who leads the race, and what the others may do about it.
struct Rivalry {
  int leads_from;  ///< percent of a victory
  int trails_by;   ///< points behind the leader
  Gains aid;       ///< for a player who trails
  int coalition;   ///< in an attack on the leader
  /// In trade. It rises with each unrest that the player has stirred, and each soldier on guard.
  RisingPrice unrest;
};

/// A save names its edition and is replayed by it, so the numbers of a released edition never
/// change. The values given here hold in every edition; an empty optional leaves a rule out.
struct Numbers {
  int edition = 0;

  // The map.
  Per<Terrain, Gains> terrain{
      {{{.production = 1}, {.production = 2}, {}, {.trade = 1}, {.trade = 1}}}};
  Per<Terrain, int> terrain_in_36 = {};
  Gains least_for_capital = {};
  /// With this, cities stand only on the eight sites, and the map's quarters are all alike.
  std::optional<Gains> least_for_site = std::nullopt;
  int sight = 0;
  int city_spacing = 3;
  Gains camp_reward = {};
  Gains village_reward = {};
  Gains city_reward = {};
  Gains goal_reward = {};

  // A turn.
  /// By the number of players, from two, and by place in the order.
  std::array<std::array<int, 4>, 3> first_trade = {};
  /// How far the first two units are from their gate, indexed like `first_trade`.
  std::array<std::array<int, 4>, 3> head_start = {};
  int most_trade = 27;
  int trade_for_one = 3;  ///< the price of one production, culture or research
  int city_culture = 1;
  std::optional<int> production_for_trade = std::nullopt;  ///< when a city makes wares
  std::optional<RisingPrice> coin_cost = std::nullopt;     ///< by the coins that the player has
  int inflation = 0;  ///< each so many coins of the richest rival add 1 to that cost
  int sacrifice_trade = 0;
  bool sacrifices_recruits = false;  ///< in the turn in which they were recruited
  bool units_withdraw = false;
  int passing_roll = 6;
  int last_round = 100;

  // Population.
  int first_citizens = 0;  ///< of a new city
  int capital_citizens = 0;
  int city_room = 0;
  int most_citizens = 0;
  std::optional<RisingPrice> growth_cost = std::nullopt;  ///< by the city's citizens
  Gains citizen = {};
  Gains second_citizen = {};  ///< what every second one adds

  // The culture track.
  RisingPrice step_cost = {};  ///< by the steps taken
  /// On each step, by the number of players from two, since culture is hindered less among many.
  std::array<int, 3> step_surcharge = {};
  std::array<StepBonuses, culture_steps> step_bonuses = {};

  // Units and battles.
  UnitFacts scout{6, 0, 0, 0};
  std::array<UnitFacts, ranks> soldiers{{{5, 1, 3, 0}, {7, 2, 4, 1}, {9, 3, 5, 2}, {11, 4, 6, 3}}};
  UnitFacts aircraft{12, 5, 7, 4};
  int first_strength = 3;  ///< of the Warrior that everyone starts with
  int battles_for_toughness = 2;
  int most_toughness = 3;
  int general = 4;
  Defence city{6, 10};
  Defence capital{12, 16};
  bool capital_has_walls = false;  ///< from the start
  int militia = 0;                 ///< defence, for each citizen of the city
  /// More defence for a capital, by the number of players from two, as more armies pass it.
  std::array<int, 3> capital_watch = {};
  int melee_assault = 0;      ///< for each melee soldier that attacks
  int ranged_support = 0;     ///< for each ranged soldier near a battle that it is not in
  int support_range = 0;      ///< in squares of the ring
  bool razes_cities = false;  ///< or else a beaten city is sacked
  int vigilance = 0;  ///< defence for each sack that a city has suffered, so that sacks stop paying

  Per<Building, BuildingFacts> buildings = {};

  // Technology. The fifth level is Space Flight.
  std::array<int, levels + 1> level_costs{6, 11, 16, 21, 26};
  int tracks_for_space = 4;
  Per<TechTrack, std::array<Gains, levels>> technologies = {};
  std::array<Boost, levels> boosts = {};
  Per<Government, Gains> governments = {};

  std::optional<Per<Civilisation, CivilisationFacts>> civilisations = std::nullopt;
  std::optional<Rivalry> rivalry = std::nullopt;
  int coins_to_win = 15;

  constexpr const UnitFacts& unit(Line line, int rank) const {
    if (has_ranks(line)) return soldiers[rank - 1];
    return line == Line::scout ? scout : aircraft;
  }
  constexpr RisingPrice step_prices(int players) const {
    return {step_cost.first + step_surcharge[players - 2], step_cost.rise};
  }
  constexpr bool has_fixed_sites() const { return least_for_site.has_value(); }
};

extern const Numbers first_edition;
/// The edition of every new game.
extern const Numbers usual_numbers;

/// Null for an edition that this program doesn't have.
const Numbers* numbers_of_edition(int edition);

}  // namespace ludo::empires
