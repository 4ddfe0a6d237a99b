// What terrain, buildings, technologies, governments, bonuses and civilisations give.
#pragma once

namespace ludo::empires {

/// The fields from `production` to `mints` count for a building's own city, and otherwise for each
/// city.
struct Gains {
  int production = 0;
  int trade = 0;
  int water_trade = 0;  ///< from each water
  int culture = 0;      ///< when the city makes culture
  int research = 0;     ///< when the city makes research, which takes a library
  int room = 0;         ///< for citizens
  int building = 0;     ///< production, when the city builds or grows
  int recruiting = 0;   ///< production, when the city recruits
  int defence = 0;
  int loyalty = 0;  ///< added to the price of unrest
  int mints = 0;    ///< above 0, the city can mint coins

  int battle = 0;
  int attack = 0;
  int generals = 0;
  int movement = 0;
  int capital_orders = 0;  ///< more orders in each turn
  int goal_trade = 0;      ///< for each unit that reaches the goal

  // These come once.
  int coins = 0;
  int culture_once = 0;
  int trade_once = 0;
  int citizens_once = 0;  ///< in each city that has room

  constexpr Gains& operator+=(const Gains& other) {
    production += other.production;
    trade += other.trade;
    water_trade += other.water_trade;
    culture += other.culture;
    research += other.research;
    room += other.room;
    building += other.building;
    recruiting += other.recruiting;
    defence += other.defence;
    loyalty += other.loyalty;
    mints += other.mints;
    battle += other.battle;
    attack += other.attack;
    generals += other.generals;
    movement += other.movement;
    capital_orders += other.capital_orders;
    goal_trade += other.goal_trade;
    coins += other.coins;
    culture_once += other.culture_once;
    trade_once += other.trade_once;
    citizens_once += other.citizens_once;
    return *this;
  }
  friend constexpr bool operator==(const Gains&, const Gains&) = default;
};

}  // namespace ludo::empires
