// Every number of the game, in one struct.
#pragma once

#include <optional>

#include "empires/rules/kinds.hpp"

namespace ludo::empires {

// These limits give the sizes of arrays.
inline constexpr int most_units = 6;
inline constexpr int most_cities = 3;
inline constexpr int most_on_a_square = 2;
inline constexpr int ranks = 4;
inline constexpr int levels = 4;

/// What a terrain, a building, a technology or a government gives. The fields from `production` to
/// `research` count for a building's own city, and otherwise for each city.
struct Gains {
  int production = 0;
  int trade = 0;
  int water_trade = 0;  ///< from each water
  int culture = 0;      ///< when the city makes culture
  int research = 0;     ///< when the city makes research, which takes a library
  int battle = 0;
  int movement = 0;
  int coins = 0;  ///< once
  int culture_once = 0;

  constexpr Gains& operator+=(const Gains& other) {
    production += other.production;
    trade += other.trade;
    water_trade += other.water_trade;
    culture += other.culture;
    research += other.research;
    battle += other.battle;
    movement += other.movement;
    coins += other.coins;
    culture_once += other.culture_once;
    return *this;
  }
};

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

/// A save names its edition and is replayed by it, so new numbers need an additional edition.
struct Numbers {
  int edition = 1;

  // The map.
  Per<Terrain, Gains> terrain{
      {{{.production = 1}, {.production = 2}, {}, {.trade = 1}, {.trade = 1}}}};
  Per<Terrain, int> terrain_in_36{{10, 8, 8, 5, 5}};
  Gains least_for_capital{.production = 6, .trade = 3};
  Gains least_for_site{.production = 5, .trade = 1};
  int sight = 2;
  int city_spacing = 3;
  Gains camp_reward{.coins = 1};
  Gains village_reward{.culture_once = 3};
  Gains city_reward{.coins = 1};
  Gains goal_reward{.coins = 1};

  // A turn.
  /// By the number of players, from two, and by place in the order.
  std::array<std::array<int, 4>, 3> first_trade{{{0, 3}, {0, 3, 6}, {0, 0, 3, 6}}};
  /// How far the first two units are from their gate, indexed like `first_trade`. Trade alone evens
  /// out too little.
  std::array<std::array<int, 4>, 3> head_start{{{0, 1}, {0, 2, 3}, {0, 1, 2, 3}}};
  int most_trade = 27;
  int trade_for_one = 3;  ///< the price of one production, culture or research
  int city_culture = 1;
  int sacrifice_trade = 2;
  int passing_roll = 6;
  int last_round = 100;

  // The culture track.
  int steps = 15;
  int first_step = 3;
  int step_rise = 2;
  std::array<int, 2> general_steps{5, 10};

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

  Per<Building, BuildingFacts> buildings{{{
      {7, 1, {.production = 2}},
      {7, 1, {.water_trade = 1}},
      {7, 0, {.trade = 1}},
      {12, 3, {.trade = 2, .coins = 1}, Building::market},
      {8, 0, {.research = 1}},
      {12, 3, {.research = 2}, Building::library},
      {7, 0, {.culture = 1}},
      {12, 2, {.culture = 2}, Building::temple},
      {7, 0, {.battle = 2}},
      {12, 4, {.battle = 4}, Building::barracks},
      {7, 0, {}},
  }}};

  // Technology. The fifth level is Space Flight.
  std::array<int, levels + 1> level_costs{6, 11, 16, 21, 26};
  int tracks_for_space = 4;
  Per<TechTrack, std::array<Gains, levels>> technologies{{{
      {},
      {{{.movement = 1, .coins = 1},
        {.trade = 1, .coins = 1},
        {.coins = 1},
        {.movement = 1, .coins = 1}}},
      {{{.culture = 1}, {.culture_once = 8}, {.culture = 1}, {.culture_once = 16}}},
      {{{}, {}, {}, {.production = 2}}},
      {},
  }}};
  std::array<Boost, levels> boosts{{{1, Keyword::bow, 1},
                                    {2, Keyword::spear, 1},
                                    {3, Keyword::artillery, 1},
                                    {4, Keyword::melee, 1}}};
  Per<Government, Gains> governments{{{
      {},
      {.trade = 1, .battle = -2},
      {.trade = -1, .culture = 1},
      {.trade = -1, .battle = 2, .movement = 1},
      {.production = -2, .trade = 2},
  }}};

  int coins_to_win = 15;

  constexpr const UnitFacts& unit(Line line, int rank) const {
    if (has_ranks(line)) return soldiers[rank - 1];
    return line == Line::scout ? scout : aircraft;
  }
  /// The cost of the next step on the culture track, after `taken` steps.
  constexpr int step_cost(int taken) const { return first_step + (step_rise * taken); }
};

inline constexpr Numbers usual_numbers{};

}  // namespace ludo::empires
