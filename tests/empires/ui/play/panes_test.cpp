// The map and the other pictures of a game.
#include "empires/ui/board/panes.hpp"

#include <fmt/format.h>

#include "empires/rules/race.hpp"
#include "empires/rules/stage.hpp"
#include "empires/ui/board/signs.hpp"
#include "empires/ui/players.hpp"
#include "empires/ui/words/terms.hpp"

namespace ludo::empires::test {
namespace {

/// The three columns of that cell on the smallest map.
std::string sign_at(const World& world, Tile tile, const Theme& theme = full_theme()) {
  Grid grid(least_pane, theme.ascii);
  draw_map({grid, {{0, 0}, least_pane}, theme, world, seating("human,human")});
  return text_in(grid, {{3 * tile.x, tile.y}, {3, 1}});
}

TEST_CASE("the map stays in sight until research, and a key brings any other picture") {
  Player player(first_turn());
  CHECK_HAS(player.text(), "♛R1");
  player.press('c');
  CHECK_HAS(player.text(), "Defence");
  player.press('t');
  CHECK_HAS(player.text(), "Social sciences");
  player.press('v');
  CHECK_HAS(player.text(), "0/15");
  player.press(Key::escape);
  CHECK_HAS(player.text(), "♛R1");
  CHECK_HAS(Player(game_in(Phase::research, 3)).text(), "Social sciences");
}

TEST_CASE("the map shows the terrain that is revealed, and no other") {
  const World world = first_turn().world();
  for (const Tile tile : {Tile{0, 4}, Tile{3, 5}, Tile{14, 10}})
    CHECK(sign_at(world, tile) == pattern_of(full_theme(), world.map[tile]));
  for (const Tile tile : {Tile{5, 0}, Tile{10, 2}}) CHECK(sign_at(world, tile) == "   ");
}

TEST_CASE("no two strengths of an army touch, in any theme") {
  for (const Theme& theme : ludo::test::every_theme()) {
    World world = stage(Phase::upkeep, usual_numbers);
    for (const int strength : {1, 2}) put(world, red, sword(strength), 3);
    for (int i = 0; i < 2; ++i) put(world, yellow, sword(6), 4);
    CHECK(sign_at(world, tile_of(red, 3), theme) == "1R2");
    CHECK(sign_at(world, tile_of(red, 4), theme) == "6Y6");
  }
}

TEST_CASE("arrows lead from soldiers to a city that they could take, which is marked") {
  World world = stage(Phase::upkeep, usual_numbers);
  put_city(world, yellow, 5).citizens = 1;
  Unit& unit = *world.mover().units[put(world, red, sword(6), 2)];
  const std::string arrow(full_theme().symbols.arrows[0]);
  CHECK(sign_at(world, tile_of(red, 5)) == "♜Y1");
  CHECK_FALSE(contains(sign_at(world, tile_of(red, 3)), arrow));
  unit.strength = 7;
  CHECK(sign_at(world, tile_of(red, 5)) == "♜Y!");
  for (const Progress place : {3, 4})
    CHECK(sign_at(world, tile_of(red, place)) == fmt::format("{0}{0}{0}", arrow));
}

/// Whether a row of the screen has the victory's name, and after it each player's percent.
bool shows_percents(const Player& player, Victory victory) {
  const Grid grid = player.grid();
  for (int y = 0; y < grid.size().height; ++y) {
    const std::string row = grid.row_text(y);
    std::size_t place = row.find(name_of(victory).substr(0, 4));
    for (const Colour colour : all_colours) {
      const int percent = std::min(99, victory_progress(player.world(), colour, victory).percent);
      place = row.find(fmt::format("{}{:2}", "RGYB"[static_cast<int>(colour)], percent), place);
    }
    if (place != std::string::npos) return true;
  }
  return false;
}

void check_race_strip(Player& player) {
  for (const Size window : {Size{50, 18}, Size{50, 19}, Size{60, 20}, Size{79, 24}, usual_window,
                            Size{60, 40}, Size{160, 60}}) {
    player.resize(window);
    INFO(player.text());
    for (const Victory victory : every<Victory>) CHECK(shows_percents(player, victory));
  }
}

TEST_CASE("the race strip is whole in each phase, beside each picture and a battle, at any size") {
  for (const Phase phase : every<Phase>) {
    Player player(game_in(phase, 9));
    check_race_strip(player);
    for (const char key : {'b', 'c', 't', 'v'}) {
      player.press(key);
      check_race_strip(player);
    }
  }
  Player player(game_before_attack("enemy"));
  for (int step = 0; step < 2; ++step) {
    player.choose("Attack");
    check_race_strip(player);
  }
}

TEST_CASE("no lesson covers the race strip, even below a message or over a picture") {
  Player player(game_in(Phase::production, 9));
  for (const auto pane : {std::optional<Pane>(), std::optional(Pane::map)}) {
    for (int topic = 0; topic <= static_cast<int>(Topic::leader); ++topic) {
      player.screen.pane = pane;
      player.screen.lesson = static_cast<Topic>(topic);
      player.screen.message = "You could found a city.";
      check_race_strip(player);
    }
  }
}

TEST_CASE(
    "in the least window a picture leaves the choice, the way back and any message in sight") {
  Player player(first_turn());
  player.resize(player.screen.least_window);
  player.press('b');
  CHECK_HAS(player.text(), player.screen.prompt->highlighted().label);
  player.press('$');
  CHECK_HAS(player.text(), "That can't be done.");
  player.screen.save_error = "the disk is full";
  player.press(Key::home);
  CHECK_HAS(player.text(), "NOT SAVED");
  player.click("Esc back");
  CHECK_FALSE(player.screen.pane);
}

TEST_CASE("the picture of technology cuts no text, whatever is known") {
  World world = stage(Phase::research, usual_numbers);
  for (int known = 0; known < 5 * 5 * 5; ++known) {
    world.mover().known = {{known % 5, known / 5 % 5, known / 25, known % 4, known / 4 % 5}};
    Grid grid(least_pane, false);
    draw_tracks({grid, {{0, 0}, least_pane}, full_theme(), world, seating("human,human")}, red,
                every<TechTrack>[known % 5]);
    const std::string text = text_of(grid);
    REQUIRE_FALSE((contains(text, "..") || contains(text, "…")));
    for (const TechTrack track : every<TechTrack>) {
      if (world.mover().known[track] < levels)
        REQUIRE(contains(text, technology_name(track, world.mover().known[track] + 1)));
    }
  }
}

TEST_CASE("the map grows with the window, and gives way in a small one") {
  CHECK(layout_for(usual_window).pane.size == Size{45, 15});
  CHECK(layout_for({120, 40}).pane.size == Size{75, 30});
  CHECK(layout_for({160, 60}).pane.size == Size{105, 45});
  CHECK(!layout_for({60, 40}).pane_covers);
  Player player(first_turn());
  player.resize({50, 18});
  CHECK_HAS(player.text(), "Make wares");
  CHECK(!contains(player.text(), "♛R1"));
  player.press('b');
  CHECK_HAS(player.text(), "♛R1");
}

TEST_CASE("a larger map names its cities") {
  Player player(game_at([](const Game& game) {
    const auto& city = game.world().empires[red].cities[1];
    return city && city->offset != Tile{};
  }));
  player.press('b');
  const auto shows_name = [&](Size window) {
    player.resize(window);
    return contains(text_in(player.grid(), layout_for(window).pane),
                    city_name(player.world(), red, 1));
  };
  CHECK(!shows_name(usual_window));
  CHECK(shows_name({120, 40}));
}

TEST_CASE("an army's long title is whole, and its movement goes below it") {
  const Player player(game_at([](const Game& game) {
    return game.world().turn.phase == Phase::movement && prompt_for(game).title.size() == 25;
  }));
  const Prompt& prompt = *player.screen.prompt;
  CHECK(place_of(player.grid(), prompt.tag).y == place_of(player.grid(), prompt.title).y + 1);
}

TEST_CASE("in the least window a picture leaves room for the whole question before leaving") {
  Player player(game_in(Phase::production, 9));
  player.resize(player.screen.least_window);
  player.press('b');
  player.screen.save_error = "the disk is full";
  player.press('q');
  CHECK_HAS(player.text(), "Not saved! Press q again");
  CHECK_HAS(player.text(), "same.");
}

TEST_CASE("no bar is full before its victory is won") {
  Player player(game_at([](const Game& game) {
    return victory_progress(game.world(), red, Victory::culture).percent == 100;
  }));
  player.press('v');
  CHECK_HAS(player.text(), "━─ 14/15");
}

TEST_CASE("the picture of a city cuts no text, with three cities and every building") {
  World world = stage(Phase::production, usual_numbers);
  for (const Progress place : {5, 16}) put_city(world, red, place).citizens = 2;
  for (int i = 0; i < 2; ++i) put(world, red, sword(6), gate);
  capital_of(world, red).has = {
      {true, true, false, true, false, true, false, true, false, true, true}};
  Grid grid(least_pane, false);
  draw_city({grid, {{0, 0}, least_pane}, full_theme(), world, seating("human,human")}, red,
            capital_slot);
  CHECK_FALSE(contains(text_of(grid), ".."));
  CHECK_HAS(text_of(grid), city_name(world, red, 2) + ": ");
}

}  // namespace
}  // namespace ludo::empires::test
