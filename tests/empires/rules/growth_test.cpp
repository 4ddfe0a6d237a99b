// Citizens, wares, coins, and what civilisations, bonuses and management give.
#include <set>

#include "empires/rules/stage.hpp"

namespace ludo::empires::test {
namespace {

/// A second city keeps the phase open.
World working(int production, const Numbers& numbers = usual_numbers) {
  World world = producing(production, numbers);
  put_city(world, red, 18);
  return world;
}

/// Yellow's turn begins with culture for that many more steps.
World stepping(int taken, int more) {
  World world = stage(Phase::research, usual_numbers);
  Empire& empire = world.empires[yellow];
  take_steps(empire, taken);
  for (int step = taken; step < taken + more; ++step)
    empire.culture += world.step_prices().after(step);
  play(world, Pass{});
  return world;
}

World playing_as(Civilisation civilisation) {
  Civilisations civilisations;
  civilisations[red] = civilisation;
  Map map;
  map.cells.fill(Terrain::plain);
  return new_world(usual_numbers, map, {red, yellow}, civilisations);
}

TEST_CASE("each citizen gives production and defence, and every second one culture") {
  World world = working(0);
  City& capital = capital_of(world, red);
  const int defence = Forces(world, red).defence_of(capital);
  capital.citizens = 5;
  CHECK(capital_output(world).production == 5);
  CHECK(capital_output(world).culture == 1 + 2);
  CHECK(Forces(world, red).defence_of(capital) == defence + 5);
}

TEST_CASE("a city grows by one citizen, each dearer than the last, while it has room") {
  World world = working(16);
  City& capital = capital_of(world, red);
  const int room = capital_output(world).room;
  for (int citizens = 0; citizens < room; ++citizens) {
    CHECK(bill_for(world, Grow{0}).cost == 4 + citizens);
    play(world, Grow{0});
    CHECK(capital.citizens == citizens + 1);
    capital.has_acted = false;
  }
  CHECK(check(world, Grow{0}) == Violation{ViolationKind::city_is_full, room});
}

TEST_CASE("plains and the growth track make room, up to a limit") {
  World world = working(16);
  CHECK(capital_output(world).room == 2);
  world.map[{0, 4}] = Terrain::plain;
  CHECK(capital_output(world).room == 3);
  world.mover().known[TechTrack::growth] = 3;
  CHECK(capital_output(world).room == 6);
  surround(world, capital_tile(red), Terrain::plain);
  CHECK(capital_output(world).room == 8);
}

TEST_CASE("a technology's citizens go to each city that has room") {
  World world = working(16);
  world.turn.phase = Phase::research;
  world.mover().known[TechTrack::growth] = 3;
  world.mover().trade = 21;
  const int full = capital_of(world, red).citizens = capital_output(world).room;
  play(world, Learn{TechTrack::growth});
  CHECK(capital_of(world, red).citizens == full);
  CHECK(world.empires[red].cities[1]->citizens == 1);
}

TEST_CASE("an idle city can make wares, and a recruit can't be sacrificed for trade at once") {
  World world = working(10);
  CHECK(play(world, MakeWares{0}).gained.trade_once == 2);
  CHECK(play(world, MakeWares{1}).gained.trade_once == 1);

  world = producing(10, usual_numbers);
  play(world, Recruit{0, Line::sword}, {1});
  play(world, DieRoll{1});
  CHECK(check(world, Sacrifice{0}) == Violation{ViolationKind::is_recruit});
  idle_until_turn_of(world, red);
  while (world.turn.roll == 0) idle(world);
  // So recruits that are sacrificed never bring more than wares would have.
  CHECK(play(world, Sacrifice{0}).gained.trade_once == 1);
}

TEST_CASE("a bank mints coins, dearer with each of its own and every few of its richest rival") {
  World world = working(16);
  CHECK(check(world, MintCoin{0}) == Violation{ViolationKind::needs_bank});
  capital_of(world, red).has[Building::bank] = true;
  const int first = bill_for(world, MintCoin{0}).cost;
  play(world, MintCoin{0});
  CHECK(world.mover().coins == 1);
  CHECK(bill_for(world, MintCoin{0}).cost == first + 1);
  world.empires[yellow].coins = (3 * usual_numbers.inflation) - 1;
  world.empires[green].coins = usual_numbers.inflation;
  CHECK(bill_for(world, MintCoin{0}).cost == first + 1 + 2);
  CHECK(check(world, MintCoin{1}) == Violation{ViolationKind::needs_bank});
}

TEST_CASE("the first edition has none of these orders") {
  World world = working(16, first_edition);
  capital_of(world, red).has[Building::bank] = true;
  for (const Order& order : std::array<Order, 3>{Grow{0}, MakeWares{0}, MintCoin{0}})
    CHECK(check(world, order) == Violation{ViolationKind::no_such_thing});
  world = rolled(1);
  CHECK(check(world, Withdraw{put(world, red, scout, 3)}) ==
        Violation{ViolationKind::no_such_thing});
}

TEST_CASE(
    "each step of the culture track but the last offers two bonuses, and gives the one picked") {
  for (int step = 0; step < culture_steps - 1; ++step) {
    CAPTURE(step);
    const StepBonuses& bonuses = usual_numbers.step_bonuses[step];
    CHECK(bonuses.first != bonuses.second.value());
    for (const bool second : {false, true}) {
      World world = stepping(step, 1);
      CHECK(legal_orders(world) == std::vector<Order>{TakeBonus{false}, TakeBonus{true}});
      const Gains& bonus = second ? *bonuses.second : bonuses.first;
      CHECK(bonus != Gains{});
      Gains expected = gains_of(usual_numbers, world.mover());
      expected += bonus;
      const Gains gained = play(world, TakeBonus{second}).gained;
      CHECK(gains_of(usual_numbers, world.mover()) == expected);
      CHECK(gained == Gains{.coins = bonus.coins,
                            .culture_once = bonus.culture_once,
                            .trade_once = bonus.trade_once});
    }
  }
}

TEST_CASE("the first step costs 4, or 10 among four, and each further one 2 more") {
  CHECK(stage(Phase::upkeep, usual_numbers).step_prices().after(0) == 4);
  CHECK(stage(Phase::upkeep, usual_numbers, {red, green, yellow, blue}).step_prices().after(3) ==
        16);
}

TEST_CASE("several steps at once ask for each bonus in turn") {
  World world = stepping(0, 2);
  play(world, TakeBonus{true});
  CHECK(check(world, Pass{}) == Violation{ViolationKind::not_now});
  play(world, TakeBonus{false});
  CHECK(world.mover().second_bonuses == SmallSet<int>{0});
  CHECK(check(world, TakeBonus{false}) == Violation{ViolationKind::not_now});
}

TEST_CASE(
    "the social sciences help to build and to recruit, and then give the capital two orders") {
  World world = working(4);
  world.mover().known[TechTrack::society] = 3;
  CHECK(bill_for(world, Build{0, Building::walls}).production == 4 + 1);
  CHECK(bill_for(world, Recruit{0, Line::bow}).production == 4 + 3);
  world.mover().known[TechTrack::society] = 4;
  put_city(world, red, 31);
  play(world, MakeCulture{0});
  play(world, MakeCulture{1});
  CHECK(check(world, MakeCulture{1}) == Violation{ViolationKind::has_acted});
  play(world, MakeWares{0});
  CHECK(check(world, MakeCulture{0}) == Violation{ViolationKind::has_acted});
}

TEST_CASE("any city may have an academy, and a capital starts without walls") {
  World world = working(16);
  CHECK_FALSE(capital_of(world, red).has[Building::walls]);
  world.mover().known[TechTrack::architecture] = 4;
  world.mover().trade = usual_numbers.most_trade;
  surround(world, tile_of(red, 18), Terrain::forest);
  world.mover().cities[1]->has[Building::barracks] = true;
  CHECK(check(world, Build{1, Building::academy}) == allowed);
}

TEST_CASE("each civilisation starts with what its table says, and movement differs among them") {
  std::set<int> movements;
  for (const Civilisation each : every<Civilisation>) {
    CAPTURE(word_of(each));
    const CivilisationFacts& facts = (*usual_numbers.civilisations)[each];
    World world = playing_as(each);
    CHECK(gains_of(usual_numbers, world.empires[red]) == facts.gains);
    CHECK(capital_of(world, red).citizens == 1 + facts.gains.citizens_once);
    for (const Building building : every<Building>)
      CHECK(capital_of(world, red).has[building] == (building == facts.building));
    movements.insert(movement_of(usual_numbers, world.empires[red], 1));
  }
  CHECK(movements == std::set{1, 2, 3});
}

TEST_CASE("a civilisation's own ways: Inca mints anywhere, Mongol riders, Arabian caravans") {
  CHECK(capital_output(playing_as(Civilisation::inca)).mints);
  const Empire mongols = playing_as(Civilisation::mongolia).mover();
  CHECK(strength_of(usual_numbers, mongols, soldier(Line::horse, 2)) == 3);
  CHECK(strength_of(usual_numbers, mongols, sword(2)) == 2);
  World world = rolled(1, usual_numbers);
  world.mover().civilisation = Civilisation::arabia;
  const Gains gained = play(world, March{put(world, red, scout, goal - 1), 1}).gained;
  CHECK(gained.coins == 1);
  CHECK(gained.trade_once == 9);
}

}  // namespace
}  // namespace ludo::empires::test
