// What screens and bots can foresee: odds, threats, and how near a victory is.
#include "empires/rules/race.hpp"
#include "empires/rules/stage.hpp"

namespace ludo::empires::test {
namespace {

std::vector<int> odds_of(const World& world) {
  const Odds odds = odds_against_neutral(
      first_edition, Forces(world, red).attacker(stack_at(world.mover(), 8), 9, std::nullopt));
  return {odds.cases, odds.wins, odds.losses};
}

std::vector<int> figures_of(const World& world, Victory victory) {
  const VictoryProgress near = victory_progress(world, red, victory);
  return {near.have, near.need, near.percent};
}

TEST_CASE("the odds count the twelve defenders that a neutral can have") {
  World world = rolled(1);
  put(world, red, sword(3), 8);
  // It falls to a Warrior, an Archer or a Catapult of its own strength, but trumps a Horseman.
  CHECK(odds_of(world) == std::vector{12, 9, 3});
  put(world, red, sword(1), 8);
  // The second wins the ties, but the strongest Catapult is left unhurt.
  CHECK(odds_of(world) == std::vector{12, 11, 3});
}

TEST_CASE("looking at a battle gives what playing it gives") {
  World world = rolled(1);
  put(world, red, sword(5), 2);
  put(world, yellow, soldier(Line::siege, 2), 3);
  const Battle foreseen = battle_at(world, red, stack_at(world.mover(), 2), 3);
  const Battle fought = *play(world, March{0, 1}).battle;
  CHECK(foreseen.is_won == fought.is_won);
  CHECK(foreseen.attacker.total() == fought.attacker.total());
  CHECK(foreseen.defender.total() == fought.defender.total());
}

TEST_CASE("a soldier is a threat from as far as it can move on a 6") {
  Numbers numbers = first_edition;
  numbers.governments[Government::monarchy].movement = 1;
  World world = rolled(1, numbers);
  put(world, red, sword(3), yellow_gate - 7);
  CHECK(!worst_threat(world, yellow, capital_slot));
  CHECK(worst_threat(world, yellow, capital_slot, 2));
  world.empires[red].government = Government::monarchy;
  const auto threat = worst_threat(world, yellow, capital_slot);
  REQUIRE(threat);
  CHECK(threat->from == red);
  CHECK(threat->progress == yellow_gate - 7);
  CHECK(threat->distance == 7);
  CHECK(threat->battle.target == Target::capital);
}

TEST_CASE("scouts, friends, and soldiers that have gone by or are in the yard are no threat") {
  World world = rolled(1);
  put_city(world, yellow, 5);
  put(world, red, scout, 4);
  put(world, yellow, sword(7), 3);
  put(world, red, sword(7), 6);
  put(world, red, sword(7), yard);
  CHECK(!worst_threat(world, yellow, 1));
}

TEST_CASE("a square on which a colour has nothing is under no threat") {
  World world = stage(Phase::upkeep);
  put(world, yellow, sword(3), 3);
  CHECK_FALSE(worst_threat_at(world, red, 5));
  put(world, red, scout, 5);
  CHECK(worst_threat_at(world, red, 5).has_value());
}

TEST_CASE("the worst threat is the one that would do best, and an army counts as one") {
  World world = rolled(1);
  put_city(world, yellow, 5);
  put(world, red, sword(5), 4);
  put(world, red, scout, 4);
  put(world, red, sword(4), 2);
  CHECK(worst_threat(world, yellow, 1)->distance == 1);
  CHECK(!worst_threat(world, yellow, 1)->battle.is_won);
  put(world, red, sword(3), 2);
  CHECK(worst_threat(world, yellow, 1)->distance == 3);
  CHECK(worst_threat(world, yellow, 1)->battle.is_won);
}

TEST_CASE("one soldier of an army is the threat if it would do better alone") {
  World world = rolled(1);
  take_steps(world.empires[red], 5);
  put_city(world, yellow, 5);
  put(world, yellow, soldier(Line::horse, 4), 5);
  put(world, red, soldier(Line::siege, 4), 4);
  put(world, red, sword(4), 4);
  const Battle battle = worst_threat(world, yellow, 1)->battle;
  CHECK(battle.is_won);
  CHECK(battle.attacker.soldiers == 1);
}

TEST_CASE("nearness by coins is their share of 15") {
  World world = stage(Phase::upkeep);
  world.mover().coins = 6;
  CHECK(figures_of(world, Victory::economy) == std::vector{6, 15, 40});
  world.mover().coins = 16;
  CHECK(figures_of(world, Victory::economy) == std::vector{16, 15, 100});
}

TEST_CASE("nearness by culture is the share of the whole track's cost, stored culture included") {
  Numbers numbers = first_edition;
  numbers.step_cost = {10, 10};
  World world = stage(Phase::upkeep, numbers);
  world.mover().steps = 8;
  world.mover().culture = 84;
  CHECK(figures_of(world, Victory::culture) == std::vector{8, 15, 100 * (360 + 84) / 1200});
}

TEST_CASE("nearness by technology counts only the tracks that Space Flight needs") {
  Numbers numbers = first_edition;
  numbers.tracks_for_space = 2;
  World world = stage(Phase::upkeep, numbers);
  world.mover().known = {{1, 0, 2, 0, 4}};
  const auto tracks = leading_tracks(numbers, world.mover());
  CHECK(std::ranges::equal(tracks, std::array{TechTrack::society, TechTrack::culture}));
  CHECK(figures_of(world, Victory::technology) == std::vector{6, 9, 100 * (54 + 17) / (108 + 26)});
  world.mover().known[TechTrack::culture] = 4;
  world.mover().has_space_flight = true;
  CHECK(figures_of(world, Victory::technology) == std::vector{9, 9, 100});
}

TEST_CASE("nearness by conquest sets the two strongest soldiers against the weakest capital") {
  World world = stage(Phase::upkeep, first_edition, {red, green, yellow});
  capital_of(world, red).has[Building::barracks] = true;
  put(world, red, scout, 2);
  CHECK(figures_of(world, Victory::military) == std::vector{0, 17, 0});
  for (const int strength : {3, 5, 2}) put(world, red, sword(strength), yard);
  put(world, green, sword(6), 14);
  put(world, yellow, sword(3), yellow_gate);
  CHECK(figures_of(world, Victory::military) == std::vector{10, 20, 50});
}

TEST_CASE("the nearest victory is one of the three that need no battle") {
  World world = stage(Phase::upkeep);
  put(world, red, sword(7), 2);
  world.mover().coins = 1;
  CHECK(nearest_victory(world, red) == Victory::economy);
  world.mover().known[TechTrack::growth] = 4;
  CHECK(nearest_victory(world, red) == Victory::technology);
  world.mover().steps = culture_steps - 1;
  CHECK(nearest_victory(world, red) == Victory::culture);
}

}  // namespace
}  // namespace ludo::empires::test
