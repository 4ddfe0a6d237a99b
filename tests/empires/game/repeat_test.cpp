// Doing again what was done in the turn before.
#include "empires/game/repeat.hpp"

#include "empires/game/games.hpp"

namespace ludo::empires::test {
namespace {

constexpr Slot scout_slot = 0;
constexpr Slot warrior_slot = 1;

/// Two people, on a map that is all of one terrain.
Game game_on(Terrain terrain) {
  Setup setup = setup_of("human,human");
  setup.map.cells.fill(terrain);
  return Game(setup);
}

/// Both do as little as they can, until red has a choice in that phase.
void idle_to(Game& game, int round, Phase phase, int roll = 1) {
  const World& world = game.world();
  while (world.round < round || world.turn.colour != red || world.turn.phase != phase ||
         world.awaits_roll()) {
    REQUIRE(world.round <= round);
    give(game, world.awaits_roll() ? DieRoll{roll} : legal_orders(world).front());
  }
}

/// The scout is sacrificed, and the Warrior goes that far on a 3.
Game after_march(int steps) {
  Game game = game_on(Terrain::plain);
  idle_to(game, 1, Phase::movement, 3);
  give(game, Sacrifice{scout_slot});
  give(game, March{warrior_slot, steps});
  return game;
}

std::optional<StopReason> stop_reason_in(const Game& game) {
  const auto order = order_to_repeat(game);
  return order ? std::nullopt : std::optional(order.error());
}

TEST_CASE("there is nothing to repeat in the first turn, or for a bot") {
  Game game(setup_of("human,medium"));
  CHECK(stop_reason_in(game) == StopReason::no_last_turn);
  repeat_orders(game);
  CHECK(game.history().empty());
  play_to_round(game, 2);
  while (game.world().turn.colour == red) step(game);
  for (; game.world().turn.colour == yellow; step(game)) CHECK_FALSE(order_to_repeat(game));
}

TEST_CASE("a quiet turn is repeated whole, as one choice") {
  Game game = game_on(Terrain::plain);
  idle_to(game, 2, Phase::trade);
  const World before = game.world();
  CHECK_FALSE(repeat_orders(game));
  CHECK(game.world().turn.colour == yellow);
  CHECK(game.world().empires[red].culture == before.mover().culture + usual_numbers.city_culture);
  CHECK(game.world().empires[red].units == before.mover().units);
  game.undo();
  CHECK(game.world() == before);
}

TEST_CASE("a city recruits again, but is asked once its building stands") {
  Game game = game_on(Terrain::forest);
  idle_to(game, 1, Phase::movement, 2);
  give(game, March{scout_slot, 2, true});
  idle_to(game, 2, Phase::production);
  give(game, Recruit{0, Line::bow});
  idle_to(game, 3, Phase::production);
  CHECK(order_to_repeat(game) == Order(Recruit{0, Line::bow}));
  give(game, Build{0, Building::barracks});
  idle_to(game, 4, Phase::trade);
  CHECK(repeat_orders(game) == StopReason::idle_city);
  CHECK(game.world().turn == Turn{red, Phase::production});
}

TEST_CASE("culture is bought again only as far as the trade goes") {
  Game game = game_on(Terrain::desert);
  idle_to(game, 2, Phase::production);
  const int all = game.world().mover().trade / 3;
  give(game, MakeCulture{0, all});
  idle_to(game, 3, Phase::production);
  const int now = game.world().mover().trade / 3;
  REQUIRE(now < all);
  CHECK(order_to_repeat(game) == Order(MakeCulture{0, now}));
}

TEST_CASE("an exchange is neither offered nor answered again") {
  Game game = game_on(Terrain::desert);
  const Exchange offer{yellow, 1, 1};
  idle_to(game, 2, Phase::trade);
  give(game, offer);
  give(game, Respond{false});
  idle_to(game, 3, Phase::trade);
  CHECK(order_to_repeat(game) == Order(Pass{}));
  give(game, offer);
  CHECK(stop_reason_in(game) == StopReason::offer);
}

TEST_CASE("a unit that marched goes as far as it can, by the new roll") {
  for (const int steps : {2, 3}) {
    Game game = after_march(steps);
    idle_to(game, 2, Phase::movement, 4);
    CHECK(order_to_repeat(game) == Order(March{warrior_slot, 4}));
  }
}

TEST_CASE(
    "nothing is repeated while the capital could fall, and no unit passes one that it could take") {
  Numbers numbers;
  numbers.capital = {0, 0};
  Setup setup = setup_of("human,human,empty,empty");
  setup.numbers = &numbers;
  Game game(setup);
  idle_to(game, 1, Phase::movement, 6);
  give(game, Sacrifice{scout_slot});
  give(game, March{warrior_slot, 6});
  const auto green_idles_to = [&](Phase phase) {
    while (game.world().turn != Turn{green, phase}) give(game, legal_orders(game.world()).front());
  };
  green_idles_to(Phase::movement);
  give(game, DieRoll{1});
  give(game, Sacrifice{warrior_slot});
  idle_to(game, 2, Phase::movement, 1);
  give(game, order_to_repeat(game).value());
  green_idles_to(Phase::production);
  CHECK(stop_reason_in(game) == StopReason::danger);
  idle_to(game, 3, Phase::movement, 6);
  CHECK(stop_reason_in(game) == StopReason::weak_city);
}

TEST_CASE("a repeated march stops before a battle") {
  Game game = after_march(3);
  idle_to(game, 2, Phase::movement, camp_site - gate - 3);
  CHECK(order_to_repeat(game) == Order(March{warrior_slot, camp_site - gate - 4}));
}

TEST_CASE("a scout is not marched past a site") {
  for (const int roll : {2, 3, 6}) {
    Game game = game_on(Terrain::plain);
    idle_to(game, 1, Phase::movement);
    give(game, March{scout_slot, 1});
    idle_to(game, 2, Phase::movement, roll);
    CHECK((stop_reason_in(game) == StopReason::site) == (gate + 1 + roll >= inner_site));
    CHECK(order_to_repeat(game).has_value() == (gate + 1 + roll < inner_site));
  }
}

TEST_CASE("a new unit does not take over the march of the scout that founded its city") {
  Game game = game_on(Terrain::forest);
  idle_to(game, 1, Phase::movement, inner_site - gate);
  give(game, March{scout_slot, inner_site - gate});
  idle_to(game, 2, Phase::upkeep);
  give(game, FoundCity{scout_slot});
  idle_to(game, 2, Phase::production);
  give(game, Recruit{1, Line::bow});
  idle_to(game, 2, Phase::movement, 2);
  REQUIRE(game.world().mover().units[scout_slot]->line == Line::bow);
  CHECK_FALSE(stayed_last_turn(game, scout_slot));
  CHECK(stop_reason_in(game) == StopReason::idle_unit);
}

TEST_CASE("a unit stayed if it rested or was given no order") {
  Game game = game_on(Terrain::plain);
  idle_to(game, 1, Phase::movement);
  CHECK_FALSE(stayed_last_turn(game, warrior_slot));
  give(game, March{scout_slot, 1});
  idle_to(game, 2, Phase::movement);
  CHECK(stayed_last_turn(game, warrior_slot));
  CHECK_FALSE(stayed_last_turn(game, scout_slot));
  give(game, Rest{scout_slot});
  CHECK(order_to_repeat(game) == Order(Pass{}));
  idle_to(game, 3, Phase::movement);
  CHECK(stayed_last_turn(game, scout_slot));
}

TEST_CASE("a new chance to found a city is not passed up, but one that was is again") {
  Game game = game_on(Terrain::plain);
  idle_to(game, 1, Phase::movement, 6);
  give(game, March{scout_slot, inner_site - gate});
  idle_to(game, 2, Phase::upkeep);
  CHECK(stop_reason_in(game) == StopReason::upkeep);
  idle_to(game, 3, Phase::upkeep);
  CHECK(order_to_repeat(game) == Order(Pass{}));
}

TEST_CASE("research is passed again until more can be afforded, and a track is kept to") {
  Game game = game_on(Terrain::desert);
  idle_to(game, 1, Phase::research);
  give(game, Learn{TechTrack::military});
  idle_to(game, 2, Phase::research);
  CHECK(stop_reason_in(game) == StopReason::track_too_dear);
  idle_to(game, 3, Phase::research);
  CHECK(stop_reason_in(game) == StopReason::new_technology);
  idle_to(game, 4, Phase::research);
  CHECK(order_to_repeat(game) == Order(Pass{}));
  give(game, Learn{TechTrack::growth});
  idle_to(game, 5, Phase::production);
  give(game, MakeCulture{0});
  idle_to(game, 5, Phase::movement);
  give(game, Sacrifice{scout_slot});
  give(game, Sacrifice{warrior_slot});
  CHECK(order_to_repeat(game) == Order(Learn{TechTrack::growth}));
}

TEST_CASE("research that is kept to one track stops at its end") {
  Numbers numbers;
  numbers.level_costs.fill(1);
  Setup setup = setup_of("human,human");
  setup.numbers = &numbers;
  Game game(setup);
  for (int round = 1; round <= levels; ++round) {
    idle_to(game, round, Phase::research);
    give(game, Learn{TechTrack::military});
  }
  idle_to(game, levels + 1, Phase::research);
  CHECK(stop_reason_in(game) == StopReason::track_finished);
}

TEST_CASE("in whole games, what is repeated is allowed and starts no battle") {
  int repeated = 0;
  for (Seed seed = 0; seed < 6; ++seed) {
    Game game(setup_of("human,raider,human,medium", seed));
    while (!game.world().is_over && game.world().round < 30) {
      if (const auto order = order_to_repeat(game)) {
        World world = game.world();
        REQUIRE(!check(world, *order));
        CHECK_FALSE(play_order(world, *order, Chance(seed).draw(world, *order)).battle);
        ++repeated;
      }
      step(game);
    }
  }
  CHECK(repeated > 100);
}

}  // namespace
}  // namespace ludo::empires::test
