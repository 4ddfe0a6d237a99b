// Cities and units that keep their orders, and all that stops them.
#include "empires/game/standing_orders.hpp"

#include <set>

#include "empires/game/games.hpp"
#include "empires/rules/economy.hpp"
#include "empires/rules/execute.hpp"
#include "empires/rules/threats.hpp"

namespace ludo::empires::test {
namespace {

constexpr Slot scout_slot = 0;
constexpr Slot warrior_slot = 1;

/// No civilisation or bonus comes between a test and what it is about.
const Numbers plain_numbers = [] {
  Numbers numbers = usual_numbers;
  numbers.civilisations.reset();
  numbers.step_cost = {1000, 0};
  return numbers;
}();

/// Two people, on a map that is all of one terrain. The numbers must outlive the game.
Game game_on(Terrain terrain, const Numbers& numbers = plain_numbers,
             std::string_view seats = "human,human") {
  Setup setup = setup_of(seats, 1, numbers);
  setup.map.cells.fill(terrain);
  return Game(setup);
}

/// Everyone does as little as they can, until that colour has a choice in that phase.
void idle_to(Game& game, int round, Phase phase, int roll = 1, Colour colour = red) {
  const World& world = game.world();
  while (world.round < round || world.turn.colour != colour || world.turn.phase != phase ||
         world.awaits_roll()) {
    REQUIRE(world.round <= round);
    give(game, world.awaits_roll() ? DieRoll{roll} : legal_orders(world).front());
  }
}

/// In the first turn the scout is sacrificed, and the Warrior goes that far on a 3, or holds.
Game after_march(int steps, Terrain terrain = Terrain::plain,
                 const Numbers& numbers = plain_numbers) {
  Game game = game_on(terrain, numbers);
  idle_to(game, 1, Phase::movement, 3);
  give(game, Sacrifice{scout_slot});
  give(game, steps > 0 ? Order(March{warrior_slot, steps}) : Rest{warrior_slot});
  return game;
}

std::optional<StopReason> stop_reason_in(const Game& game) {
  const auto order = next_standing_order(game);
  return order ? std::nullopt : std::optional(order.error());
}

TEST_CASE("in the first turn nothing has an order") {
  Game game = game_on(Terrain::plain);
  CHECK(carry_on(game) == StopReason::idle_city);
  CHECK(game.history().empty());
  idle_to(game, 1, Phase::movement);
  CHECK(stop_reason_in(game) == StopReason::idle_unit);
}

TEST_CASE("a turn with nothing new is one choice, and one undo") {
  Game game = after_march(0);
  idle_to(game, 2, Phase::trade);
  const World before = game.world();
  CHECK_FALSE(carry_on(game));
  CHECK(game.world().turn.colour == yellow);
  CHECK(game.world().empires[red].culture == before.mover().culture + 1);
  CHECK(game.world().empires[red].units == before.mover().units);
  game.undo();
  CHECK(game.world() == before);
}

TEST_CASE("a turn opens at its first real decision, and the way back to trade is no undo") {
  Game game = after_march(0, Terrain::desert);
  idle_to(game, 1, Phase::research);
  give(game, Learn{TechTrack::society});
  idle_to(game, 2, Phase::upkeep);
  pass_routine(game);
  CHECK(game.world().turn.phase == Phase::upkeep);
  give(game, Pass{});
  pass_routine(game);
  CHECK(game.world().turn.phase == Phase::trade);

  idle_to(game, 3, Phase::upkeep);
  const World start = game.world();
  pass_routine(game);
  CHECK(game.world().turn.phase == Phase::production);
  CHECK(game.phases_passed() == 2);
  game.reopen_turn();
  pass_routine(game);
  CHECK(game.world() == start);
  CHECK_FALSE(game.has_undone());
  give(game, Govern{Government::republic});
  pass_routine(game);
  CHECK(game.world().turn.phase == Phase::production);
  game.undo();
  CHECK(game.world() == start);
  CHECK(game.has_undone());
}

TEST_CASE("a city goes on making or growing, but asks after a building or a recruit") {
  Game game = after_march(0, Terrain::forest);
  const auto order_after = [&](const Order& order) {
    idle_to(game, game.world().round + 1, Phase::production);
    give(game, order);
    Game next = game;
    idle_to(next, game.world().round + 1, Phase::production);
    return next_standing_order(next);
  };
  const auto idle = tl::unexpected(StopReason::idle_city);
  CHECK(order_after(MakeWares{0}) == Order(MakeWares{0}));
  CHECK(order_after(Recruit{0, Line::bow}) == idle);
  CHECK(order_after(Build{0, Building::barracks}) == idle);
  // Without plains the capital is then full.
  CHECK(order_after(Grow{0}) == idle);
}

TEST_CASE("growth goes on while it costs no more trade than it did") {
  Numbers numbers = plain_numbers;
  numbers.city_room = 8;
  numbers.growth_cost = {12, 2};
  Game game = game_on(Terrain::forest, numbers);
  give(game, MakeWares{0});
  int round = 2;
  idle_to(game, round, Phase::production);
  for (give(game, Grow{0}); idle_to(game, ++round, Phase::production), next_standing_order(game);)
    give(game, *next_standing_order(game));
  CHECK(stop_reason_in(game) == StopReason::dearer_order);
  CHECK(game.world().mover().cities[0]->citizens == 5);
}

TEST_CASE("culture is bought again only as far as the trade goes") {
  Game game = game_on(Terrain::desert);
  idle_to(game, 2, Phase::production);
  const int all = game.world().mover().trade / 3;
  give(game, MakeCulture{0, all});
  idle_to(game, 3, Phase::production);
  const int now = game.world().mover().trade / 3;
  REQUIRE(now < all);
  CHECK(next_standing_order(game) == Order(MakeCulture{0, now}));
  CHECK(trade_for_standing_orders(game) == 3 * now);
}

TEST_CASE("research that would buy nothing stops, and so does a city with a new kind of building") {
  Game game = after_march(0, Terrain::forest);
  idle_to(game, 2, Phase::production);
  give(game, Build{0, Building::library});
  idle_to(game, 3, Phase::production);
  give(game, MakeResearch{0});
  idle_to(game, 4, Phase::production);
  CHECK(stop_reason_in(game) == StopReason::useless_order);
  give(game, MakeWares{0});
  idle_to(game, 5, Phase::production);
  give(game, MakeWares{0});
  idle_to(game, 5, Phase::research);
  give(game, Learn{TechTrack::architecture});
  idle_to(game, 6, Phase::production);
  CHECK(stop_reason_in(game) == StopReason::new_building);
}

TEST_CASE("an exchange is neither offered nor answered again") {
  Game game = game_on(Terrain::desert);
  const Exchange offer{yellow, 1, 1};
  idle_to(game, 2, Phase::trade);
  give(game, offer);
  give(game, Respond{false});
  idle_to(game, 3, Phase::trade);
  CHECK(next_standing_order(game) == Order(Pass{}));
  give(game, offer);
  CHECK(stop_reason_in(game) == StopReason::offer);
}

TEST_CASE("a unit that went as far as it could marches on by the new roll, and any other asks") {
  Game game = after_march(3);
  idle_to(game, 2, Phase::movement, 3);
  CHECK(next_standing_order(game) == Order(March{warrior_slot, 3}));
  game = after_march(2);
  idle_to(game, 2, Phase::movement, 3);
  CHECK(stop_reason_in(game) == StopReason::idle_unit);
}

TEST_CASE("a march stops for a camp that it would likely beat, and a unit that holds does not") {
  Game game = after_march(3);
  idle_to(game, 2, Phase::movement, camp_site - gate - 3);
  CHECK(stop_reason_in(game) == StopReason::can_attack);
  give(game, Rest{warrior_slot});
  idle_to(game, 3, Phase::movement, 6);
  CHECK(next_standing_order(game) == Order(Pass{}));
}

TEST_CASE(
    "nothing goes on while the capital could fall, and no unit passes one that it could take") {
  Numbers numbers = plain_numbers;
  numbers.capital = {0, 0};
  numbers.capital_watch = {};
  Game game = game_on(Terrain::plain, numbers, "human,human,empty,empty");
  idle_to(game, 1, Phase::movement, 6);
  give(game, Sacrifice{scout_slot});
  give(game, March{warrior_slot, 6});
  idle_to(game, 1, Phase::movement, 1, green);
  give(game, Sacrifice{warrior_slot});
  idle_to(game, 2, Phase::movement, 1);
  give(game, next_standing_order(game).value());
  idle_to(game, 2, Phase::production, 1, green);
  CHECK(stop_reason_in(game) == StopReason::danger);
  idle_to(game, 3, Phase::movement, 6);
  CHECK(stop_reason_in(game) == StopReason::can_attack);
}

TEST_CASE("a scout is not marched past land for a city, nor a chance to found one passed up") {
  Game game = game_on(Terrain::plain);
  idle_to(game, 1, Phase::movement, 1);
  give(game, March{scout_slot, 1});
  idle_to(game, 2, Phase::movement, 3);
  CHECK(standing_order_of_unit(game, scout_slot) == tl::unexpected(StopReason::site));
  give(game, March{scout_slot, 3});
  idle_to(game, 3, Phase::upkeep);
  CHECK(stop_reason_in(game) == StopReason::can_found);
}

TEST_CASE("a new unit does not take over the march of the scout that founded its city") {
  Game game = game_on(Terrain::forest);
  idle_to(game, 1, Phase::movement, inner_site - gate);
  give(game, March{scout_slot, inner_site - gate});
  idle_to(game, 2, Phase::upkeep);
  give(game, FoundCity{scout_slot});
  idle_to(game, 2, Phase::production);
  CHECK(standing_order_of_city(game, 1) == tl::unexpected(StopReason::idle_city));
  give(game, Recruit{1, Line::bow});
  idle_to(game, 2, Phase::movement, 2);
  REQUIRE(game.world().mover().units[scout_slot]->line == Line::bow);
  CHECK(posture_of(game, scout_slot) == Posture::idle);
  CHECK(posture_of(game, warrior_slot) == Posture::holds);
}

TEST_CASE("a new government stops once, and is not called a chance to found a city") {
  Game game = after_march(0, Terrain::desert);
  idle_to(game, 1, Phase::research);
  give(game, Learn{TechTrack::society});
  idle_to(game, 2, Phase::upkeep);
  CHECK(stop_reason_in(game) == StopReason::new_government);
  idle_to(game, 3, Phase::upkeep);
  CHECK(next_standing_order(game) == Order(Pass{}));
}

TEST_CASE("saving goes on until it buys more, and stops before any trade is lost") {
  Game game = after_march(0, Terrain::desert);
  idle_to(game, 1, Phase::research);
  CHECK(stop_reason_in(game) == StopReason::new_technology);
  idle_to(game, 2, Phase::research);
  CHECK(next_standing_order(game) == Order(Pass{}));
  for (const int round : {3, 4, 5}) {
    idle_to(game, round, Phase::research);
    CHECK(stop_reason_in(game) == StopReason::trade_would_spill);
  }
  CHECK(game.world().mover().trade == 27);
}

TEST_CASE(
    "in whole games, a standing order is allowed, peaceful and leads into no danger, and each stop is true") {
  int given = 0;
  std::set<StopReason> reasons;
  for (Seed seed = 0; seed < 8; ++seed) {
    for (Game game(setup_of("human,raider,human,medium", seed)); !game.world().is_over;
         step(game)) {
      if (!game.awaits_person()) continue;
      World world = game.world();
      const auto order = next_standing_order(game);
      if (order) {
        REQUIRE(!check(world, *order));
        if (const auto* march = std::get_if<March>(&*order)) {
          const Progress end = world.mover().units[march->unit]->progress + march->steps;
          const auto threat =
              worst_threat_at(preview_of(world, *order).world, world.turn.colour, end);
          const auto here = worst_threat_at(world, world.turn.colour, end - march->steps);
          REQUIRE((!threat || !threat->battle.is_won || (here && here->battle.is_won)));
        }
        REQUIRE_FALSE(play_order(world, *order, Chance(seed).draw(world, *order)).battle);
        ++given;
        continue;
      }
      reasons.insert(order.error());
      const auto has = [&]<typename Kind>(Kind /*kind*/) {
        return std::ranges::any_of(legal_orders(world), [](const Order& each) {
          return std::holds_alternative<Kind>(each);
        });
      };
      REQUIRE((order.error() == StopReason::can_found) == has(FoundCity{}));
      REQUIRE((order.error() == StopReason::bonus) == has(TakeBonus{}));
      if (order.error() == StopReason::new_government) {
        const auto learnt = std::ranges::find_if(game.history(), [&](const Entry& entry) {
          return entry.colour == world.turn.colour && entry.before.round == world.round - 1 &&
                 entry.order == Order(Learn{TechTrack::society});
        });
        REQUIRE(learnt != game.history().end());
      }
      REQUIRE((order.error() != StopReason::can_hinder || has(StirUnrest{})));
    }
  }
  CHECK(given > 100);
  for (const StopReason reason : {StopReason::can_found, StopReason::bonus, StopReason::can_hinder})
    CHECK(reasons.contains(reason));
}

}  // namespace
}  // namespace ludo::empires::test
