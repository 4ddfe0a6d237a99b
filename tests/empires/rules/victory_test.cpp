// The ways in which a game ends.
#include "empires/rules/stage.hpp"

namespace ludo::empires::test {
namespace {

TEST_CASE("reaching the end of the culture track wins") {
  const int last = culture_steps - 1;
  for (const int lack : {1, 0}) {
    World world = stage(Phase::research);
    take_steps(world.empires[yellow], last);
    world.empires[yellow].culture = first_edition.step_cost.after(last) - lack;
    play(world, Pass{});
    CHECK(world.is_over == (lack == 0));
    if (lack == 0) CHECK(world.win == Win{yellow, Victory::culture});
  }
}

TEST_CASE("researching Space Flight wins") {
  World world = stage(Phase::research);
  world.mover().known.values.fill(4);
  world.mover().trade = 26;
  play(world, Learn{});
  CHECK(world.is_over);
  CHECK(world.win == Win{red, Victory::technology});
  CHECK(world.empires[red].has_space_flight);
}

TEST_CASE("holding 15 coins wins at once") {
  Numbers numbers = first_edition;
  numbers.goal_reward = {.coins = 1};
  World world = rolled(1, numbers);
  world.mover().coins = 13;
  for (const Progress place : {56, 56, 2}) put(world, red, scout, place);
  play(world, March{0, 1});
  CHECK(!world.is_over);
  play(world, March{1, 1});
  CHECK(world.is_over);
  CHECK(world.win == Win{red, Victory::economy});
}

TEST_CASE("a coin from the last order of the last round still wins") {
  Numbers numbers = first_edition;
  numbers.technologies[TechTrack::growth][0].coins = 2;
  World world = stage(Phase::research, numbers);
  world.round = numbers.last_round;
  world.turn.colour = yellow;
  world.mover().coins = 14;
  world.mover().trade = 6;
  play(world, Learn{TechTrack::growth});
  CHECK(world.win == Win{yellow, Victory::economy});
}

TEST_CASE("conquering one enemy capital wins, however many play") {
  for (const int strength : {6, 7}) {
    World world = stage(Phase::movement, first_edition, {red, green, yellow, blue});
    capital_of(world, red).has[Building::academy] = true;
    put(world, red, sword(6), yellow_gate - 1);
    put(world, red, soldier(Line::aircraft, strength), yellow_gate - 1);
    play(world, DieRoll{1});
    play(world, March{0, 1, true});
    CHECK(world.is_over == (strength == 7));
    if (strength == 7) CHECK(world.win == Win{red, Victory::military});
  }
}

TEST_CASE("a game that nobody has won after the last round is a draw, and takes no more orders") {
  World world = stage(Phase::production);
  world.round = first_edition.last_round;
  idle_until_turn_of(world, yellow);
  CHECK(!world.is_over);
  idle_until_turn_of(world, red);
  CHECK(world.is_over);
  CHECK(!world.win);
  CHECK(world.round == first_edition.last_round);
  CHECK(check(world, Pass{}) == Violation{ViolationKind::game_over});
  CHECK(legal_orders(world).empty());
}

}  // namespace
}  // namespace ludo::empires::test
