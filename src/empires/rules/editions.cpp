// The numbers of each edition. A later edition says only what it changes.
#include "empires/rules/numbers.hpp"

namespace ludo::empires {
namespace {

constexpr Numbers make_first_edition() {
  Numbers numbers{.edition = 1};
  numbers.terrain_in_36 = {{10, 8, 8, 5, 5}};
  numbers.least_for_capital = {.production = 6, .trade = 3};
  numbers.least_for_site = {.production = 5, .trade = 1};
  numbers.sight = 2;
  numbers.camp_reward = numbers.city_reward = numbers.goal_reward = {.coins = 1};
  numbers.village_reward = {.culture_once = 3};

  numbers.first_trade = {{{0, 3}, {0, 3, 6}, {0, 0, 3, 6}}};
  numbers.head_start = {{{0, 1}, {0, 2, 3}, {0, 1, 2, 3}}};
  numbers.sacrifice_trade = 2;
  numbers.sacrifices_recruits = true;
  numbers.capital_has_walls = true;
  numbers.razes_cities = true;

  numbers.step_cost = {3, 2};
  numbers.step_bonuses[4] = numbers.step_bonuses[9] = {{.generals = 1}};

  numbers.buildings = {{{
      {7, 1, {.production = 2}},
      {7, 1, {.water_trade = 1}},
      {7, 0, {.trade = 1}},
      {12, 3, {.trade = 2, .coins = 1}, Building::market},
      {8, 0, {.research = 1}},
      {12, 3, {.research = 2}, Building::library},
      {7, 0, {.culture = 1}},
      {12, 2, {.culture = 2}, Building::temple},
      {7, 0, {.battle = 2}},
      {12, 4, {.battle = 4}, Building::barracks, true},
      {7, 0, {}},
  }}};
  numbers.technologies = {{{
      {},
      {{{.movement = 1, .coins = 1},
        {.trade = 1, .coins = 1},
        {.coins = 1},
        {.movement = 1, .coins = 1}}},
      {{{.culture = 1}, {.culture_once = 8}, {.culture = 1}, {.culture_once = 16}}},
      {{{}, {}, {}, {.production = 2}}},
      {},
  }}};
  numbers.boosts = {{{1, Keyword::bow, 1},
                     {2, Keyword::spear, 1},
                     {3, Keyword::artillery, 1},
                     {4, Keyword::melee, 1}}};
  numbers.governments = {{{
      {},
      {.trade = 1, .battle = -2},
      {.trade = -1, .culture = 1},
      {.trade = -1, .battle = 2, .movement = 1},
      {.production = -2, .trade = 2},
  }}};
  return numbers;
}

constexpr std::array<StepBonuses, culture_steps> second_step_bonuses{{
    {{.trade_once = 4}, Gains{.citizens_once = 1}},
    {{.building = 2}, Gains{.recruiting = 3}},
    {{.culture = 1}, Gains{.movement = 2}},
    {{.trade_once = 9}, Gains{.coins = 1}},
    {{.generals = 1}, Gains{.production = 1, .trade = 1}},
    {{.defence = 3}, Gains{.attack = 3}},
    {{.production = 2}, Gains{.room = 1, .citizens_once = 1}},
    {{.research = 2}, Gains{.coins = 1}},
    {{.loyalty = 6}, Gains{.culture_once = 9}},
    {{.generals = 1}, Gains{.culture = 1}},
    {{.trade_once = 18}, Gains{.coins = 2}},
    {{.defence = 4}, Gains{.culture_once = 6}},
    {{.generals = 1}, Gains{.capital_orders = 1}},
    {{.loyalty = 9}, Gains{.culture_once = 6}},
    {},
}};

constexpr Per<Civilisation, CivilisationFacts> second_civilisations{{{
    {{.building = 3, .trade_once = 6, .citizens_once = 1}, Building::temple},
    {{.research = 1, .trade_once = 4}, Building::library},
    {{.culture = 1, .trade_once = 2}},
    {{.movement = 1}, Building::barracks, Boost{0, Keyword::sword, 1}},
    {{.room = 2, .citizens_once = 3}, Building::walls},
    {{.movement = 1, .goal_trade = 9}, Building::market},
    {{.production = -2, .recruiting = 2, .movement = 2, .trade_once = 3, .citizens_once = 1},
     std::nullopt,
     Boost{0, Keyword::mounted, 1}},
    {{.mints = 1, .movement = 1, .trade_once = 2, .citizens_once = 1}},
}}};

constexpr Numbers make_second_edition() {
  Numbers numbers = make_first_edition();
  numbers.edition = 2;
  numbers.terrain[Terrain::plain].room = 1;
  numbers.terrain_in_36 = {{9, 9, 7, 5, 6}};
  numbers.least_for_capital = {.production = 6, .trade = 2};
  numbers.least_for_site = Numbers{}.least_for_site;
  numbers.sight = 3;

  numbers.first_trade = {{{0, 3}, {0, 3, 5}, {0, 3, 4, 6}}};
  numbers.head_start = {{{0, 3}, {0, 3, 4}, {0, 1, 3, 4}}};
  numbers.production_for_trade = 5;
  numbers.coin_cost = {10, 1};
  numbers.inflation = 4;
  numbers.sacrifice_trade = 1;
  numbers.sacrifices_recruits = false;
  numbers.units_withdraw = true;

  numbers.first_citizens = 1;
  numbers.capital_citizens = 1;
  numbers.city_room = 2;
  numbers.most_citizens = 8;
  numbers.growth_cost = {4, 1};
  numbers.citizen = {.production = 1};
  numbers.second_citizen = {.culture = 1};

  numbers.step_cost = {4, 2};
  numbers.step_surcharge = {0, 4, 6};
  numbers.step_bonuses = second_step_bonuses;

  numbers.capital_has_walls = false;
  numbers.militia = 1;
  numbers.capital_watch = {1, 4, 6};
  numbers.melee_assault = 1;
  numbers.ranged_support = 2;
  numbers.support_range = 2;
  numbers.razes_cities = false;
  numbers.vigilance = 5;

  numbers.buildings[Building::bank].gains = {.trade = 2, .mints = 1};
  numbers.buildings[Building::academy].only_in_capital = false;
  numbers.technologies[TechTrack::growth] = {{{.room = 1, .movement = 1},
                                              {.trade = 1, .coins = 1},
                                              {.room = 2, .citizens_once = 1},
                                              {.movement = 1, .coins = 1, .citizens_once = 1}}};
  numbers.technologies[TechTrack::society] = {
      {{.building = 1}, {.loyalty = 3}, {.recruiting = 3}, {.capital_orders = 1}}};

  numbers.tracks_for_space = 5;

  numbers.civilisations = second_civilisations;
  numbers.rivalry = {.leads_from = 40,
                     .trails_by = 20,
                     .aid = {.production = 2, .trade = 1, .defence = 3},
                     .coalition = 2,
                     .unrest = {3, 3}};
  return numbers;
}

}  // namespace

constexpr Numbers first_edition = make_first_edition();
constexpr Numbers usual_numbers = make_second_edition();

const Numbers* numbers_of_edition(int edition) {
  for (const Numbers* numbers : {&first_edition, &usual_numbers}) {
    if (numbers->edition == edition) return numbers;
  }
  return nullptr;
}

}  // namespace ludo::empires
