// How units move, and what stops them.
#include "empires/rules/stage.hpp"

namespace ludo::empires::test {
namespace {

/// Every distance that the unit, or its army, may go.
std::vector<int> steps_open(const World& world, Slot unit = 0, bool as_army = false) {
  std::vector<int> open;
  for (int steps = -3; steps < 12; ++steps) {
    if (!check(world, March{unit, steps, as_army})) open.push_back(steps);
  }
  return open;
}

/// Red's unit is two squares behind an army of yellow's.
World behind_army(int roll, Unit unit, Progress place = 4) {
  World world = rolled(roll);
  put(world, red, unit, place - 2);
  put(world, yellow, sword(1), place);
  put(world, yellow, scout, place);
  return world;
}

TEST_CASE("movement starts with one die, which serves every unit") {
  World world = stage(Phase::movement);
  put(world, red, scout, 2);
  put(world, red, scout, 14);
  CHECK(check(world, March{0, 1}) == Violation{ViolationKind::not_now});
  CHECK(check(world, Pass{}) == Violation{ViolationKind::not_now});
  CHECK(check(world, DieRoll{0}) == Violation{ViolationKind::no_such_thing});
  CHECK(check(world, DieRoll{7}) == Violation{ViolationKind::no_such_thing});
  play(world, DieRoll{4});
  CHECK(check(world, DieRoll{6}) == Violation{ViolationKind::not_now});
  play(world, March{0, 4});
  play(world, March{1, 4});
  CHECK(unit_of(world, red, 0)->progress == 6);
  CHECK(unit_of(world, red, 1)->progress == 18);
}

TEST_CASE("a unit moves up to the movement of the turn, and never backwards") {
  World world = rolled(4);
  put(world, red, sword(1), 15);
  CHECK(steps_open(world) == std::vector{1, 2, 3, 4});
  CHECK(check(world, March{0, 5}) == Violation{ViolationKind::too_far, 4});
}

TEST_CASE("bonuses add to the die") {
  Numbers numbers = first_edition;
  numbers.technologies[TechTrack::growth][0].movement = 2;
  World world = rolled(1, numbers);
  world.mover().known[TechTrack::growth] = 1;
  put(world, red, scout, 2);
  CHECK(steps_open(world) == std::vector{1, 2, 3});
}

TEST_CASE("a unit moves, rests or is sacrificed, and does only one of them") {
  const std::array<Order, 3> orders{March{0, 1}, Rest{0}, Sacrifice{0}};
  for (const Order& first : orders) {
    World world = rolled(3);
    put(world, red, sword(1), 2);
    put(world, red, scout, yard);
    play(world, first);
    const ViolationKind kind =
        first == orders.back() ? ViolationKind::no_such_thing : ViolationKind::has_acted;
    for (const Order& second : orders) CHECK(check(world, second) == Violation{kind});
  }
}

TEST_CASE("a unit that rests stays where it is, as do all when the phase is passed") {
  for (const Order& order : {Order{Rest{0}}, Order{Pass{}}}) {
    World world = rolled(3);
    put(world, red, sword(1), 2);
    play(world, order);
    CHECK(unit_of(world, red)->progress == 2);
    CHECK(world.turn.colour == yellow);
  }
}

TEST_CASE("a unit is sacrificed for a little trade, up to the limit") {
  World world = rolled(1);
  put(world, red, sword(1), 2);
  put(world, red, scout, yard);
  play(world, Sacrifice{0});
  CHECK(!unit_of(world, red));
  CHECK(world.empires[red].trade == first_edition.sacrifice_trade);
  CHECK(world.empires[red].trade > 0);
  world.empires[red].trade = first_edition.most_trade - 1;
  play(world, Sacrifice{1});
  CHECK(world.empires[red].trade == first_edition.most_trade);
}

TEST_CASE("a scout can't enter a village or a camp, but passes them freely") {
  World world = rolled(6);
  put(world, red, scout, 7);
  CHECK(steps_open(world) == std::vector{1, 3, 4, 6});
  CHECK(check(world, March{0, 2}) == Violation{ViolationKind::scout_cannot_attack});
  CHECK(!play(world, March{0, 6}).battle);
}

TEST_CASE("a scout attacks nothing, and nor does an army that it is in") {
  World world = rolled(5);
  put(world, red, scout, 4);
  put(world, red, sword(3), 4);
  put_city(world, yellow, 5);
  put(world, yellow, scout, 7);
  CHECK(steps_open(world, 0) == std::vector{2, 4});
  CHECK(steps_open(world, 1, true) == std::vector{2, 4});
  CHECK(steps_open(world, 1) == std::vector{1, 2, 3, 4, 5});
}

TEST_CASE("units pass cities and lone enemies, and cross water by a bridge") {
  World world = rolled(5);
  world.map.cells.fill(Terrain::water);
  put(world, red, sword(1), 28);
  put(world, yellow, sword(3), 29);
  put_city(world, yellow, 31);
  CHECK(!play(world, March{0, 5}).battle);
  CHECK(unit_of(world, red)->progress == 33);
}

TEST_CASE("two units of a colour share a square, and a third can only pass them") {
  World world = rolled(3);
  put(world, red, sword(1), 2);
  put(world, red, sword(1), 3);
  put(world, red, sword(1), 4);
  put(world, red, sword(1), 4);
  CHECK(steps_open(world) == std::vector{1, 3});
  CHECK(check(world, March{0, 2}) == Violation{ViolationKind::no_room});
}

TEST_CASE("an army may move as one, to a square with room for both") {
  World world = rolled(3);
  put(world, red, sword(1), 2);
  put(world, red, scout, 2);
  put(world, red, sword(1), 3);
  CHECK(steps_open(world, 0, true) == std::vector{2, 3});
  play(world, March{0, 3, true});
  CHECK(stack_at(world.mover(), 5).size() == 2);
  CHECK(check(world, Rest{1}) == Violation{ViolationKind::has_acted});
}

TEST_CASE("it takes two on a square, neither of which has moved, to move as an army") {
  World world = rolled(3);
  put(world, red, sword(1), 2);
  put(world, red, sword(1), 3);
  put(world, red, sword(1), yard);
  put(world, red, sword(1), yard);
  CHECK(check(world, March{0, 2, true}) == Violation{ViolationKind::no_army});
  CHECK(check(world, March{2, 1, true}) == Violation{ViolationKind::no_army});
  play(world, March{0, 1});
  CHECK(check(world, March{1, 1, true}) == Violation{ViolationKind::has_acted});
}

TEST_CASE("an enemy army can be attacked but not passed") {
  const World world = behind_army(5, sword(1));
  CHECK(steps_open(world) == std::vector{1, 2});
  CHECK(check(world, March{0, 5}) == Violation{ViolationKind::army_in_the_way, 2});
}

TEST_CASE("an army is passed on a 6, but not on a 5 with a bonus") {
  CHECK(steps_open(behind_army(6, sword(1))) == std::vector{1, 2, 3, 4, 5, 6});
  Numbers numbers = first_edition;
  numbers.governments[Government::despotism].movement = 1;
  World world = behind_army(5, sword(1));
  world.numbers = &numbers;
  CHECK(steps_open(world) == std::vector{1, 2});
}

TEST_CASE("an army on a city or a gate bars nobody") {
  World world = behind_army(3, sword(1), 5);
  put_city(world, yellow, 5);
  CHECK(steps_open(world) == std::vector{1, 2, 3});
  CHECK(steps_open(behind_army(3, sword(1), yellow_gate)) == std::vector{1, 2, 3});
}

TEST_CASE("aircraft fly over armies, but carry nobody over") {
  World world = behind_army(3, soldier(Line::aircraft, 5));
  put(world, red, sword(1), 2);
  CHECK(steps_open(world) == std::vector{1, 2, 3});
  CHECK(steps_open(world, 0, true) == std::vector{1, 2});
}

TEST_CASE("a unit that turns into its lane meets nobody on the ring beyond") {
  World world = rolled(3);
  put(world, red, sword(1), 51);
  put_in(world.empires[yellow].units, sword(3), 26);
  put_in(world.empires[yellow].units, sword(3), 26);
  CHECK(steps_open(world) == std::vector{1, 2, 3});
  CHECK(!play(world, March{0, 1}).battle);
}

TEST_CASE("each unit that reaches its goal earns a coin and returns to the yard") {
  World world = rolled(6);
  put(world, red, scout, 55);
  put(world, red, sword(2, 3), 55);
  CHECK(steps_open(world) == std::vector{1, 2});
  CHECK(play(world, March{0, 2, true}).gained.coins == 2 * first_edition.goal_reward.coins);
  CHECK(world.empires[red].coins == 2 * first_edition.goal_reward.coins);
  CHECK(unit_of(world, red, 0) == scout);
  CHECK(unit_of(world, red, 1) == sword(2, 3));
}

TEST_CASE("a unit in the yard comes out onto the gate as its move, on any roll, if there is room") {
  for (int roll = 1; roll <= 6; ++roll) {
    World world = rolled(roll);
    for (int i = 0; i < 3; ++i) put(world, red, sword(1), yard);
    CHECK(steps_open(world) == std::vector{1});
    play(world, March{0, 1});
    CHECK(unit_of(world, red)->progress == gate);
    CHECK(steps_open(world).empty());
    play(world, March{1, 1});
    CHECK(check(world, March{2, 1}) == Violation{ViolationKind::no_room});
  }
}

TEST_CASE("an empty seat's start square is an ordinary square") {
  World world = rolled(1);
  put(world, red, scout, 13);
  CHECK(!play(world, March{0, 1}).battle);
}

}  // namespace
}  // namespace ludo::empires::test
