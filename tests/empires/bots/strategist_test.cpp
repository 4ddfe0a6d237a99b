// The hard bot, in real games.
#include "empires/bots/strategist.hpp"

#include "empires/bots/matches.hpp"

namespace ludo::empires::test {
namespace {

constexpr BotConfig hard_bot{BotLevel::hard};

/// Of that many games of two, with the seats changing.
int wins_of_hard(BotLevel other, Seed games, const Numbers& numbers = usual_numbers) {
  int wins = 0;
  for (Seed seed = 0; seed < games; ++seed) {
    const Colour colour = seed % 2 == 0 ? red : yellow;
    PerColour<BotConfig> minds = minds_of(other, seed);
    minds[colour] = hard_bot;
    const auto win = played(seed, minds, {red, yellow}, numbers.last_round, numbers).win;
    wins += win && win->colour == colour ? 1 : 0;
  }
  return wins;
}

/// The start of red's turn in that round of a game between hard bots, if it lasts so long.
World in_round(Seed seed, int round) {
  return played(seed, minds_of(BotLevel::hard, seed), {red, yellow}, round - 1);
}

// These two fail if the rules or the inputs have changed and the net has not been taught again.
TEST_CASE("hard beats medium and each script") {
  using enum BotLevel;
  for (const BotLevel other : {medium, poet, scholar, merchant, raider}) {
    CAPTURE(word_of(other));
    CHECK(wins_of_hard(other, 12) >= 8);
  }
}

TEST_CASE("hard beats medium in the first edition too") {
  CHECK(wins_of_hard(BotLevel::medium, 16, first_edition) >= 10);
}

TEST_CASE("hard does not peek at hidden terrain") {
  for (Seed seed = 0; seed < 6; ++seed) {
    for (World world = seeded_world(seed); world.round < 3;) {
      const Chance chance(seed);
      const Order order = world.awaits_roll() ? chance.cast(world) : choose_order(world, hard_bot);
      World other = world;
      for (int index = 0; index < map_cells; ++index) {
        if (!world.revealed[index])
          other.map[tile_at(index)] = every<Terrain>[seed % count_of<Terrain>];
      }
      if (!world.awaits_roll()) REQUIRE(choose_order(other, hard_bot) == order);
      play(world, order, chance.draw(world, order));
    }
  }
}

TEST_CASE("hard mostly saves a capital that a building or a guard can save") {
  int saved = 0;
  for (Seed seed = 0; seed < 10; ++seed) {
    World world = in_round(seed, 7);
    REQUIRE(!world.is_over);
    const Progress near = road.squares - 2;
    for (auto& unit : world.empires[yellow].units) unit.reset();
    put(world, yellow, sword(1), near);
    put(world, yellow, sword(1), near);
    auto& army = world.empires[yellow].units;
    for (int i = 0; !worst_threat(world, red, capital_slot)->battle.is_won; ++i)
      ++army[i % 2]->strength;
    play_turn(world, hard_bot, Chance(seed));
    const auto threat = worst_threat(world, red, capital_slot);
    saved += threat && threat->battle.is_won ? 0 : 1;
  }
  CHECK(saved >= 8);
}

TEST_CASE("hard makes no attack that neither wins nor kills") {
  int attacks = 0;
  for (Seed seed = 0; seed < 3; ++seed) {
    const Chance chance(seed);
    for (World world = seeded_world(seed); !world.is_over;) {
      const Order order = world.awaits_roll() ? chance.cast(world) : choose_order(world, hard_bot);
      const auto battle = play(world, order, chance.draw(world, order)).battle;
      if (!battle || is_neutral(battle->target)) continue;
      ++attacks;
      CHECK((battle->is_won || battle->defender.survivors() < battle->defender.soldiers));
    }
  }
  CHECK(attacks > 0);
}

}  // namespace
}  // namespace ludo::empires::test
