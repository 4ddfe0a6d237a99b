// What a city builds and makes, and what it costs.
#include "empires/rules/stage.hpp"

namespace ludo::empires::test {
namespace {

/// The least production with which a capital without trade can build that.
int production_for(const Recruit& recruit) {
  for (int production = 0; production <= 16; ++production) {
    World world = producing(production);
    world.mover().known[TechTrack::military] = 4;
    if (!check(world, recruit)) return production;
  }
  return -1;
}

/// Every strength that a new unit can be given.
std::vector<int> strengths_for(const Recruit& recruit) {
  std::vector<int> strengths;
  for (int strength = -1; strength < 10; ++strength) {
    World world = producing(16);
    world.mover().known[TechTrack::military] = 4;
    if (!is_possible(world, recruit, {strength})) continue;
    play(world, recruit, {strength});
    strengths.push_back(unit_of(world, red)->strength);
  }
  return strengths;
}

/// Red can afford and knows every building, and has none.
World architects() {
  World world = producing(16);
  world.mover().trade = first_edition.most_trade;
  world.mover().known[TechTrack::architecture] = 4;
  capital_of(world, red).has = {};
  return world;
}

constexpr std::array<std::pair<Building, Building>, 4> upgrades{
    {{Building::market, Building::bank},
     {Building::library, Building::university},
     {Building::temple, Building::cathedral},
     {Building::barracks, Building::academy}}};

TEST_CASE("a scout takes 6 production and has no strength") {
  CHECK(production_for({0, Line::scout}) == 6);
  CHECK(strengths_for({0, Line::scout}) == std::vector{0});
  CHECK(draw_kind_for(producing(6), Recruit{0, Line::scout}) == DrawKind::none);
}

TEST_CASE("ranks 1 to 4 take 5, 7, 9 and 11 production in each of the four lines") {
  for (const Line line : {Line::sword, Line::bow, Line::horse, Line::siege}) {
    CHECK(production_for({0, line, 1}) == 5);
    CHECK(production_for({0, line, 2}) == 7);
    CHECK(production_for({0, line, 3}) == 9);
    CHECK(production_for({0, line, 4}) == 11);
  }
}

TEST_CASE("ranks 1 to 4 draw a strength of 1-3, 2-4, 3-5 and 4-6 when built") {
  for (const Line line : {Line::sword, Line::bow, Line::horse, Line::siege}) {
    CHECK(draw_kind_for(producing(5), Recruit{0, line}) == DrawKind::strength);
    CHECK(strengths_for({0, line, 1}) == std::vector{1, 2, 3});
    CHECK(strengths_for({0, line, 2}) == std::vector{2, 3, 4});
    CHECK(strengths_for({0, line, 3}) == std::vector{3, 4, 5});
    CHECK(strengths_for({0, line, 4}) == std::vector{4, 5, 6});
  }
}

TEST_CASE("an aircraft takes 12 production and draws a strength of 5-7") {
  CHECK(production_for({0, Line::aircraft}) == 12);
  CHECK(strengths_for({0, Line::aircraft}) == std::vector{5, 6, 7});
}

TEST_CASE("a new unit has toughness 1 and no experience, and stands on its city's square or gate") {
  World world = producing(5);
  surround(world, tile_of(red, 5), Terrain::forest);
  put_city(world, red, 5);
  play(world, Recruit{0, Line::bow}, {2});
  play(world, Recruit{1, Line::scout});
  idle_until_turn_of(world, red);
  CHECK(unit_of(world, red, 0) == Unit{.line = Line::bow, .strength = 2, .progress = gate});
  CHECK(unit_of(world, red, 1) == Unit{.line = Line::scout, .progress = 5});
  CHECK(unit_of(world, red)->experience == 0);
  CHECK(toughness_of(first_edition, *unit_of(world, red)) == 1);
}

TEST_CASE("a new unit needs room on its square") {
  World world = producing(5);
  put(world, red, scout, gate);
  CHECK(check(world, Recruit{0, Line::sword}) == allowed);
  put(world, red, scout, gate);
  CHECK(check(world, Recruit{0, Line::sword}) == Violation{ViolationKind::no_room});
}

TEST_CASE("a player has up to six units, scouts and those in the yard included") {
  World world = producing(5);
  for (int i = 0; i < 5; ++i) put(world, red, scout, yard);
  CHECK(check(world, Recruit{0, Line::sword}) == allowed);
  put(world, red, scout, yard);
  CHECK(check(world, Recruit{0, Line::sword}) == Violation{ViolationKind::too_many_units});
}

TEST_CASE("3 trade stand in for 1 production") {
  World world = producing(3);
  world.mover().trade = 5;
  CHECK(check(world, Recruit{0, Line::sword}) == Violation{ViolationKind::too_little_trade, 6});
  world.mover().trade = 7;
  CHECK(play(world, Recruit{0, Line::sword}, {1}).trade_paid == 6);
  CHECK(world.empires[red].trade == 1);
}

TEST_CASE("3 trade stand in for 1 culture") {
  World world = producing(0);
  world.mover().trade = 7;
  CHECK(check(world, MakeCulture{0, 3}) == Violation{ViolationKind::too_little_trade, 9});
  CHECK(play(world, MakeCulture{0, 2}).gained.culture_once == first_edition.city_culture + 2);
  CHECK(world.empires[red].culture == first_edition.city_culture + 2);
  CHECK(world.empires[red].trade == 1);
}

TEST_CASE("production is not stored") {
  World world = producing(4);
  idle_until_turn_of(world, red);
  while (world.turn.phase != Phase::production) idle(world);
  CHECK(check(world, Recruit{0, Line::sword}) == Violation{ViolationKind::too_little_trade, 3});
}

TEST_CASE("each city does exactly one thing in a turn") {
  World world = producing(16);
  put_city(world, red, 5);
  play(world, MakeCulture{0});
  CHECK(check(world, Recruit{0, Line::sword}) == Violation{ViolationKind::has_acted});
  CHECK(check(world, MakeCulture{2}) == Violation{ViolationKind::no_such_thing});
  CHECK(check(world, Pass{}) == Violation{ViolationKind::not_now});
  CHECK(check(world, MakeCulture{1}) == allowed);
}

TEST_CASE("a building needs its level of architecture and its production") {
  Numbers numbers = first_edition;
  numbers.technologies[TechTrack::architecture] = {};
  for (const Building building : every<Building>) {
    CAPTURE(word_of(building));
    const BuildingFacts& facts = numbers.buildings[building];
    World world = producing(2, numbers);
    City& city = capital_of(world, red);
    city.has = {};
    if (facts.replaces) city.has[*facts.replaces] = true;
    const int price = 3 * (facts.cost - capital_output(world).production);
    if (facts.architecture > 0) {
      world.mover().known[TechTrack::architecture] = facts.architecture - 1;
      CHECK(check(world, Build{0, building}) ==
            Violation{ViolationKind::needs_architecture, facts.architecture});
    }
    world.mover().known[TechTrack::architecture] = facts.architecture;
    CHECK(check(world, Build{0, building}) == Violation{ViolationKind::too_little_trade, price});
    world.mover().trade = price;
    CHECK(play(world, Build{0, building}).trade_paid == price);
    CHECK(city.has[building]);
    CHECK(world.empires[red].coins == facts.gains.coins);
  }
}

TEST_CASE("a building adds to the yield of its own city alone") {
  for (const Building building : every<Building>) {
    CAPTURE(word_of(building));
    const Gains& gains = first_edition.buildings[building].gains;
    World world = stage(Phase::production);
    world.map[{0, 4}] = world.map[{1, 4}] = Terrain::water;
    world.map[{2, 4}] = Terrain::desert;
    capital_of(world, red).has[building] = true;
    const Output output = capital_output(world);
    CHECK(output.production == gains.production);
    CHECK(output.trade == 3 + gains.trade + (2 * gains.water_trade));
    CHECK(output.culture == first_edition.city_culture + gains.culture);
    CHECK(output.research == gains.research);
    const Output other = output_of(world, red, put_city(world, red, 5));
    CHECK(other.production + other.trade + other.research == 0);
    CHECK(other.culture == first_edition.city_culture);
  }
}

TEST_CASE("an upgrade needs what it upgrades, and replaces it for good") {
  for (const auto& [base, upgrade] : upgrades) {
    World world = architects();
    put_city(world, red, 5);  // keeps the phase open
    City& city = capital_of(world, red);
    CHECK(check(world, Build{0, upgrade}) == Violation{ViolationKind::needs_base});
    city.has[base] = true;
    CHECK(check(world, Build{0, base}) == Violation{ViolationKind::has_it});
    play(world, Build{0, upgrade});
    CHECK(city.has[upgrade]);
    CHECK(!city.has[base]);
    city.has_acted = false;
    CHECK(check(world, Build{0, base}) == Violation{ViolationKind::has_it});
    CHECK(check(world, Build{0, upgrade}) == Violation{ViolationKind::has_it});
  }
}

TEST_CASE("an academy stands only in the capital") {
  World world = architects();
  put_city(world, red, 5).has[Building::barracks] = true;
  CHECK(check(world, Build{1, Building::academy}) == Violation{ViolationKind::only_in_capital});
}

TEST_CASE("a bank gives its coin once") {
  World world = architects();
  capital_of(world, red).has[Building::market] = true;
  play(world, Build{0, Building::bank});
  idle_until_turn_of(world, red);
  idle_until_turn_of(world, red);
  CHECK(world.empires[red].coins == first_edition.buildings[Building::bank].gains.coins);
}

TEST_CASE("a temple counts only when its city makes culture") {
  const auto culture_after = [](const Order& order) {
    World world = producing(6);
    capital_of(world, red).has[Building::temple] = true;
    play(world, order);
    return world.empires[red].culture;
  };
  CHECK(culture_after(Recruit{0, Line::scout}) == 0);
  CHECK(culture_after(MakeCulture{0}) ==
        first_edition.city_culture + first_edition.buildings[Building::temple].gains.culture);
}

TEST_CASE("research is made by a library or a university") {
  CHECK(check(producing(0), MakeResearch{0}) == Violation{ViolationKind::needs_library});
  for (const Building building : {Building::library, Building::university}) {
    World world = producing(0);
    put(world, red, scout, 2);  // keeps the turn open
    capital_of(world, red).has[building] = true;
    play(world, MakeResearch{0});
    CHECK(world.turn.research == first_edition.buildings[building].gains.research);
  }
}

}  // namespace
}  // namespace ludo::empires::test
