// Whole games, and the victory that a bot is after.
#include "empires/bots/matches.hpp"

namespace ludo::empires::test {
namespace {

constexpr std::array peaceful{Victory::culture, Victory::technology, Victory::economy};

/// Red at the start of a game, but one step from that victory.
World nearly(Victory victory) {
  World world = seeded_world(1);
  Empire& empire = world.empires[red];
  if (victory == Victory::culture) {
    take_steps(empire, culture_steps - 1);
    empire.culture = world.step_prices().after(empire.steps) - 8;
  }
  if (victory == Victory::technology) empire.known = {{levels, levels, levels, levels, levels - 1}};
  if (victory == Victory::economy) empire.coins = usual_numbers.coins_to_win - 3;
  return world;
}

TEST_CASE("every level gives only orders that are allowed, with any players, in each edition") {
  for (const BotLevel level : every<BotLevel>) {
    Seed seed = 0;
    for (const ColourSet seated : {ColourSet{green, blue}, ColourSet{red, green, blue}, everyone}) {
      CAPTURE(word_of(level));
      CAPTURE(++seed);
      for (const Numbers* numbers : {&first_edition, &usual_numbers})
        played(seed, minds_of(level, seed), seated, numbers->last_round, *numbers);
    }
  }
}

TEST_CASE("the same seeds give the same game, and other bits for the bots another") {
  for (const BotLevel level : {BotLevel::random, BotLevel::medium}) {
    const World world = played(3, minds_of(level, 3), everyone, 8);
    CHECK(world == played(3, minds_of(level, 3), everyone, 8));
    CHECK(world != played(3, minds_of(level, 4), everyone, 8));
  }
}

TEST_CASE("medium beats three random bots from any seat") {
  int wins = 0;
  for (Seed seed = 0; seed < 12; ++seed) {
    const Colour colour = all_colours[seed % all_colours.size()];
    PerColour<BotConfig> minds = minds_of(BotLevel::random, seed);
    minds[colour].level = BotLevel::medium;
    const auto win = played(seed, minds, everyone).win;
    wins += win && win->colour == colour ? 1 : 0;
  }
  CHECK(wins >= 10);
}

TEST_CASE("a bot that is left in peace wins, most often by the victory that it is after") {
  for (const Victory favourite : every<Victory>) {
    CAPTURE(word_of(favourite));
    Per<Victory, int> wins;
    for (Seed seed = 0; seed < 24; ++seed) {
      World world = seeded_world(seed, {red, yellow});
      while (!world.is_over) {
        play_turn(world, fond_of(favourite), Chance(seed));
        // Yellow's idle cities would otherwise win by culture.
        world.empires[yellow].culture = 0;
        idle_until_turn_of(world, red);
      }
      REQUIRE(world.win.value().colour == red);
      ++wins[world.win->victory];
    }
    CHECK(wins[favourite] == std::ranges::max(wins.values));
  }
}

TEST_CASE("medium keeps to its favourite victory while no other is much nearer") {
  World world = seeded_world(1);
  world.empires[red].coins = 2;
  for (const Victory victory : every<Victory>)
    CHECK(make_plan(world, fond_of(victory)).aim == victory);
}

TEST_CASE("a bot changes its plan for a victory that is much nearer") {
  for (const Victory near : peaceful) {
    const World world = nearly(near);
    for (const Victory favourite : every<Victory>) {
      CAPTURE(word_of(near));
      CAPTURE(word_of(favourite));
      CHECK(make_plan(world, fond_of(favourite)).aim == near);
    }
  }
}

TEST_CASE("medium gives up a war that has led nowhere, and the raider never does") {
  World world = seeded_world(1);
  world.round = 60;
  world.empires[red].coins = 2;
  CHECK(make_plan(world, fond_of(Victory::military)).aim == Victory::economy);
  CHECK(make_plan(world, {BotLevel::raider}).aim == Victory::military);
  CHECK(make_plan(nearly(Victory::culture), {BotLevel::raider}).aim == Victory::military);
}

TEST_CASE("each script wins by its own victory, if it is left in peace") {
  for (const Victory victory : peaceful) {
    CAPTURE(word_of(victory));
    const auto script =
        static_cast<BotLevel>(static_cast<int>(BotLevel::poet) + static_cast<int>(victory));
    CHECK(played(1, minds_of(script, 1), {red, yellow}).win.value().victory == victory);
  }
}

}  // namespace
}  // namespace ludo::empires::test
