// How players get in each other's way: assault and support, sacks, and what is done to a leader.
#include "empires/rules/race.hpp"
#include "empires/rules/stage.hpp"

namespace ludo::empires::test {
namespace {

constexpr Unit archer = soldier(Line::bow, 1);

/// Red is in its trade phase, and yellow leads by coins. Yellow's second city trades 8.
World behind_leader(int trade = 20) {
  World world = stage(Phase::trade, usual_numbers, {red, green, yellow});
  put_city(world, yellow, 31);
  put_city(world, yellow, 44);
  surround(world, tile_of(red, 31), Terrain::desert);
  world.empires[yellow].coins = 8;
  world.empires[green].coins = 6;
  world.empires[red].trade = trade;
  rank_empires(world);
  return world;
}

Bonuses bonuses_in_attack(const World& world, Progress from, Progress end) {
  return battle_at(world, red, stack_at(world.empires[red], from), end).attacker.bonuses;
}

TEST_CASE("each melee soldier adds 1 to an attack, and nothing to a defence") {
  World world = rolled(1, usual_numbers);
  put(world, yellow, sword(1), 5);
  put(world, red, archer, 4);
  CHECK(bonuses_in_attack(world, 4, 5).assault == 0);
  put(world, red, sword(1), 3);
  put(world, red, soldier(Line::horse, 1), 3);
  CHECK(bonuses_in_attack(world, 3, 5).assault == 2);
  CHECK(battle_at(world, red, stack_at(world.mover(), 3), 5).defender.bonuses.sum() == 0);
}

TEST_CASE(
    "a ranged soldier adds 2 to a battle within two squares that it is not in, on either side") {
  for (const Progress place : {2, 3, 7, 8}) {
    CAPTURE(place);
    const int support = place == 3 || place == 7 ? 2 : 0;
    for (const Colour colour : {red, yellow}) {
      World world = rolled(1, usual_numbers);
      put(world, red, archer, 4);
      put(world, yellow, archer, 5);
      put(world, colour, archer, place);
      const Battle battle = battle_at(world, red, stack_at(world.mover(), 4), 5);
      CHECK(battle.attacker.bonuses.support == (colour == red ? support : 0));
      CHECK(battle.defender.bonuses.support == (colour == yellow ? support : 0));
    }
  }
}

TEST_CASE("a threat counts the ranged soldiers that could come near first") {
  World world = rolled(1, usual_numbers);
  put_city(world, yellow, 18);
  put(world, red, sword(4), 17);
  put(world, red, archer, 9);
  CHECK_FALSE(worst_threat(world, yellow, 1)->battle.is_won);
  world.mover().units[1]->progress = 10;
  CHECK(worst_threat(world, yellow, 1)->battle.is_won);
}

TEST_CASE("a capital is better guarded where more armies pass it") {
  const auto defence = [](ColourSet seated) {
    World world = stage(Phase::upkeep, usual_numbers, seated);
    return Forces(world, red).defence_of(capital_of(world, red));
  };
  CHECK(defence({red, yellow}) == 12 + usual_numbers.capital_watch[0]);
  CHECK(defence({red, green, yellow, blue}) == 12 + usual_numbers.capital_watch[2]);
  CHECK(defence({red, green, yellow, blue}) > defence({red, yellow}));
}

TEST_CASE("a beaten city is sacked: it stays, but its owner loses a coin, stores and citizens") {
  World world = rolled(1, usual_numbers);
  put(world, red, sword(12), 4);
  put(world, red, scout, 2);  // keeps the turn open
  put_city(world, yellow, 5).citizens = 5;
  Empire& beaten = world.empires[yellow];
  beaten.coins = beaten.culture = 3;
  beaten.trade = 9;
  CHECK(play(world, March{0, 1}).gained == Gains{.coins = 1, .culture_once = 3, .trade_once = 9});
  CHECK(std::vector{beaten.coins, beaten.culture, beaten.trade} == std::vector{2, 0, 0});
  CHECK(beaten.cities[1]->citizens == 3);
  CHECK(beaten.cities[1]->in_unrest);
  CHECK(unit_of(world, red)->progress == yard);
}

TEST_CASE(
    "a city can't be farmed: a sack takes only coins that are there, and the next is harder") {
  World world = rolled(1, usual_numbers);
  put(world, red, sword(8), 4);
  put(world, red, sword(8), 4);
  const City& city = put_city(world, yellow, 5);
  CHECK(play(world, March{0, 1}).battle->is_won);
  CHECK(world.mover().coins == 0);
  CHECK(Forces(world, yellow).defence_of(city) == 6 + usual_numbers.vigilance);
  CHECK_FALSE(play(world, March{1, 1}).battle->is_won);
}

TEST_CASE("a unit may go home as its move") {
  World world = rolled(1, usual_numbers);
  put(world, red, sword(2), 30);
  put(world, red, scout, yard);
  CHECK(check(world, Withdraw{1}) == Violation{ViolationKind::no_such_thing});
  play(world, Withdraw{0});
  CHECK(unit_of(world, red)->progress == yard);
  CHECK(world.mover().coins == 0);
  CHECK(check(world, March{0, 1}) == Violation{ViolationKind::has_acted});
}

TEST_CASE("the one player who is furthest leads from 40%, and whoever is 20 points behind trails") {
  const auto standings = [](int red_coins, int yellow_coins,
                            const Numbers& numbers = usual_numbers) {
    World world = stage(Phase::upkeep, numbers);
    world.empires[red].coins = red_coins;
    world.empires[yellow].coins = yellow_coins;
    rank_empires(world);
    return std::vector{world.empires[red].standing, world.empires[yellow].standing};
  };
  using enum Standing;
  CHECK(standings(5, 0) == std::vector{level, level});
  CHECK(standings(6, 4) == std::vector{leads, level});
  CHECK(standings(3, 6) == std::vector{trails, leads});
  CHECK(standings(9, 9) == std::vector{level, level});
  CHECK(standings(14, 0, first_edition) == std::vector{level, level});
}

TEST_CASE("who trails has aid in each city, and an attack on the leader has a bonus") {
  World world = behind_leader();
  CHECK(capital_output(world).production == usual_numbers.rivalry->aid.production);
  CHECK(capital_output(world).trade == usual_numbers.rivalry->aid.trade);
  put(world, red, archer, 13);
  CHECK(bonuses_in_attack(world, 13, 14).assault == 0);
  CHECK(bonuses_in_attack(world, 13, 31).assault == usual_numbers.rivalry->coalition);
}

TEST_CASE("unrest costs a city of the leader its trade and its order, for one turn") {
  World world = behind_leader();
  play(world, StirUnrest{1});
  idle_until_turn_of(world, yellow);
  while (world.turn.phase != Phase::production) idle(world);
  CHECK(world.mover().trade == 0);
  CHECK(check(world, MakeCulture{1}) == Violation{ViolationKind::has_acted});
  CHECK(check(world, MakeCulture{2}) == allowed);
  idle_until_turn_of(world, yellow);
  while (world.turn.phase != Phase::production) idle(world);
  CHECK(world.mover().trade == 8);

  CHECK(check(world, MakeCulture{1}) == allowed);
}

TEST_CASE(
    "unrest is only for one city at a time, never the capital, and never for the leader to stir") {
  World world = behind_leader();
  CHECK(check(world, StirUnrest{0}) == Violation{ViolationKind::capital_is_loyal});
  world.empires[yellow].cities[2]->in_unrest = true;
  CHECK(check(world, StirUnrest{1}) == Violation{ViolationKind::has_unrest});
  world.turn.colour = yellow;
  CHECK(check(world, StirUnrest{1}) == Violation{ViolationKind::not_now});
}

TEST_CASE("unrest costs more for each one stirred, each guard, and the leader's loyalty") {
  const RisingPrice price = usual_numbers.rivalry->unrest;
  World world = behind_leader(0);
  CHECK(check(world, StirUnrest{1}) == Violation{ViolationKind::too_little_trade, price.first});
  world.mover().unrests_stirred = 1;
  put(world, yellow, scout, 31);
  put(world, yellow, sword(1), 31);
  CHECK(price_of_unrest(world, 1) == price.after(2));
  world.empires[yellow].known[TechTrack::society] = 2;
  CHECK(price_of_unrest(world, 2) == price.after(1) + 3);
}

}  // namespace
}  // namespace ludo::empires::test
