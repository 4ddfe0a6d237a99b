#include "empires/rules/race.hpp"
#include "empires/ui/board/signs.hpp"
#include "empires/ui/menu/start_screen.hpp"
#include "empires/ui/play/layout.hpp"
#include "empires/ui/players.hpp"
#include "empires/ui/words/warnings.hpp"
#include "ui/play/shell_keys.hpp"

namespace ludo::empires::test {
namespace {

Game first_turn(std::string_view seats = "human:Ada,medium") {
  return Game(setup_of(seats, 4));
}

Point middle_of(Tile tile) {
  return layout_for(usual_window).pane.at((3 * tile.x) + 1, tile.y);
}

std::string text_in(const Grid& grid, Rect area) {
  std::string text;
  for (int y = 0; y < area.size.height; ++y) {
    for (int x = 0; x < area.size.width; ++x) text += grid.at(area.at(x, y)).text;
  }
  return text;
}

TEST_CASE("each phase comes with its own picture, and a key brings any other") {
  Player player(first_turn());
  CHECK_HAS(player.text(), "Defence");
  player.press('t');
  CHECK_HAS(player.text(), "Social sciences");
  player.press('v');
  CHECK_HAS(player.text(), "0/15");
  player.press(Key::escape);
  CHECK_HAS(player.text(), "Defence");
  player.press(Key::enter);
  CHECK_HAS(player.text(), "[R]");
  CHECK(!contains(player.text(), "Defence"));
  CHECK_HAS(Player(game_in(Phase::research, 3)).text(), "Social sciences");
}

TEST_CASE("the map shows the terrain that is revealed, and no other") {
  Player player(first_turn());
  player.press('b');
  const Grid grid = player.grid();
  for (const Tile tile : {Tile{0, 4}, Tile{3, 5}, Tile{14, 10}})
    CHECK(grid.at(middle_of(tile)).text == sign_of(full_theme(), player.world().map[tile]));
  for (const Tile tile : {Tile{5, 0}, Tile{10, 4}}) CHECK(grid.at(middle_of(tile)).text == " ");
}

TEST_CASE("the map grows with the window, and gives way in a small one") {
  CHECK(layout_for(usual_window).pane.size == Size{45, 15});
  CHECK(layout_for({120, 40}).pane.size == Size{75, 30});
  CHECK(layout_for({160, 60}).pane.size == Size{105, 45});
  CHECK(!layout_for({60, 40}).pane_covers);
  Player player(first_turn());
  player.resize({50, 18});
  player.press(Key::enter);
  CHECK_HAS(player.text(), "Sacrifice");
  CHECK(!contains(player.text(), "[R]"));
  player.press('b');
  CHECK_HAS(player.text(), "[R]");
}

TEST_CASE("a larger map names its sites and cities, and the largest those with units too") {
  const auto shows_name = [](bool is_guarded, Size window) {
    Player player(game_at([=](const Game& game) {
      const Empire& empire = game.world().empires[red];
      return city_at(empire, inner_site) && stack_at(empire, inner_site).empty() != is_guarded;
    }));
    player.press('b');
    player.resize(window);
    return contains(text_in(player.grid(), layout_for(window).pane), "Arda");
  };
  CHECK(!shows_name(false, usual_window));
  CHECK(shows_name(false, {120, 40}));
  CHECK(!shows_name(true, {120, 40}));
  CHECK(shows_name(true, {160, 60}));
  Player fresh(first_turn());
  fresh.resize({120, 40});
  fresh.press('b');
  for (const char* site : {"Corvo", "Elda", "Gavia"}) CHECK_HAS(fresh.text(), site);
}

TEST_CASE("an army's long title is whole, and its movement goes below it") {
  const Player player(game_at([](const Game& game) {
    return game.world().turn.phase == Phase::movement && prompt_for(game).title.size() == 25;
  }));
  const Prompt& prompt = *player.screen.prompt;
  CHECK(place_of(player.grid(), prompt.tag).y == place_of(player.grid(), prompt.title).y + 1);
}

TEST_CASE("a choice that is not allowed says why, and changes nothing") {
  Player player(first_turn());
  player.click("Workshop");
  CHECK_HAS(player.text(), "It needs Masonry");
  player.press(Key::enter);
  CHECK_HAS(player.text(), "That can't be done.");
  CHECK(player.screen.game.history().empty());
}

TEST_CASE("the arrows and the mouse turn a dial") {
  Player player(first_turn());
  player.press(Key::right);
  CHECK_HAS(player.text(), "Make 2 culture");
  player.click("◂");
  CHECK_HAS(player.text(), "Make 1 culture");
  player.press(Key::left);
  player.press(Key::enter);
  CHECK(player.world().mover().culture == 2);
  CHECK(player.world().mover().trade == 0);
}

TEST_CASE("a click on a square previews the move, and another makes it") {
  Player player(first_turn());
  player.press(Key::enter);
  REQUIRE(player.world().turn.roll > 1);
  const Slot unit = player.screen.prompt->units.front();
  player.click(middle_of(tile_of(red, 2)));
  CHECK(player.world().mover().units[unit]->progress == gate);
  player.click(middle_of(tile_of(red, 2)));
  CHECK(player.world().mover().units[unit]->progress == 2);
}

TEST_CASE("a battle is shown before it is chosen, and after it until a key is pressed") {
  Player player(game_before_attack("enemy"));
  const std::size_t orders = player.screen.game.history().size();
  player.choose("Attack");
  CHECK_HAS(player.text(), "You would");
  CHECK_HAS(player.text(), "total");
  player.press(Key::escape);
  CHECK(player.screen.game.history().size() == orders);
  player.choose("Attack");
  player.press('1');
  player.wait();
  CHECK(player.screen.game.history().size() == orders + 1);
  CHECK_HAS(player.text(), "wins the battle");
  player.press(Key::enter);
  CHECK(!contains(player.text(), "wins the battle"));
}

TEST_CASE("before an attack on a camp the screen gives the odds, and not the defender") {
  Player player(game_before_attack("camp"));
  player.choose("Attack the camp");
  CHECK_HAS(player.text(), " in 12");
  CHECK(!contains(player.text(), "total"));
}

TEST_CASE("the screen warns of an army that could take the capital") {
  const Player player(game_at([](const Game& game) {
    const auto warnings = warnings_for(game.world(), game.seats(), game.world().actor());
    return !warnings.empty() && warnings.front().weight == Warning::Weight::grave;
  }));
  CHECK(player.grid().at(place_of(player.grid(), "is in danger!")).style == full_theme().alarm);
}

TEST_CASE("no bar is full before its victory is won") {
  Player player(game_at([](const Game& game) {
    return victory_progress(game.world(), red, Victory::culture).percent == 100;
  }));
  player.press('v');
  CHECK_HAS(player.text(), "━─ 14/15");
}

TEST_CASE("a first game explains each phase once, and the key that goes on chooses nothing") {
  Player player(first_turn(), Speed::instant, true);
  CHECK_HAS(player.text(), "Four ways to win");
  player.press(Key::enter);
  CHECK_HAS(player.text(), "Each city does one thing");
  player.press('2');
  CHECK(player.screen.game.history().empty());
  std::vector<Topic> topics;
  for (; player.world().round < 9; player.press(Key::enter)) {
    if (player.screen.lesson) topics.push_back(*player.screen.lesson);
  }
  std::ranges::sort(topics);
  CHECK(topics == std::vector{Topic::upkeep, Topic::trade, Topic::movement, Topic::research});
  player.press('e');
  CHECK(player.screen.lesson.has_value());
}

TEST_CASE("one key repeats the last turn, and one takes that back") {
  Player player(first_turn());
  player.press('r');
  CHECK_HAS(player.text(), "Not repeated: this is your first turn.");
  player.press(Key::enter);
  player.press('.');
  player.wait();
  const World before = player.world();
  player.press('r');
  CHECK(player.world().empires[red].culture == 2);
  player.press('u');
  CHECK(player.world() == before);
}

TEST_CASE("bots take their time, wait for a pause or a page, and hurry for a key") {
  Player player(first_turn("medium,medium,human"), Speed::normal);
  const std::size_t orders = player.screen.game.history().size();
  CHECK(player.last.get<Wake>().value().at > player.now);
  for (const char key : {'p', 'l'}) {
    CHECK(!player.press(key).has<Wake>());
    CHECK(player.screen.game.history().size() == orders);
    player.screen.paused = false;
  }
  player.press('l');
  const Time hurried = player.now;
  player.send(Key::space);
  player.wait();
  CHECK(player.screen.prompt.has_value());
  CHECK(player.now == hurried);
}

TEST_CASE("a held Enter takes one choice, and two quick presses take two") {
  Player player(first_turn(), Speed::normal);
  player.press(Key::enter);
  const std::size_t orders = player.screen.game.history().size();
  player.now += 500ms;
  for (int i = 0; i < 20; ++i, player.now += 30ms) player.send(Key::enter);
  player.wait();
  CHECK(player.screen.game.history().size() == orders);
  player.press(Key::enter);
  player.now += 200ms;
  player.send(Key::enter);
  player.wait();
  CHECK(player.world().round == 2);
}

TEST_CASE("when the keyboard changes hands, keys count only once they have gone quiet") {
  Player player(first_turn("human:Ada,human:Bo"), Speed::normal);
  player.wait();
  player.finish_turn();
  const std::size_t orders = player.screen.game.history().size();
  CHECK_HAS(player.text(), "Hands off the keys!");
  player.now += 200ms;
  player.send(key_of('0'));
  CHECK(player.screen.game.history().size() == orders);
  player.wait();
  CHECK_HAS(player.text(), "Bo's turn: take the keys");
  player.press('0');
  CHECK(player.screen.game.history().size() > orders);
}

TEST_CASE("a seat can go to a bot, and the end offers another game, the menu and an undo") {
  Player player(first_turn());
  player.press(Key::enter);
  player.press('s');
  player.press(Key::left);
  player.press(Key::escape);
  CHECK(player.screen.game.seats()[red].name == "hard");
  player.wait();
  CHECK_HAS(player.text(), "wins");
  CHECK(!requests(player.press(Key::enter)));
  CHECK(!requests(player.press('r')));
  CHECK(player.press('n').has<Rematch>());
  CHECK(ludo::test::request_of<GoTo>(player.press('m')) == GoTo::empires);
  player.press('u');
  CHECK_HAS(player.text(), "There is no choice to take back.");
  player.screen.game.change_seats(seating("human:Ada,medium"));
  player.press('u');
  CHECK_HAS(player.text(), "did since, too. Press u again");
  CHECK(player.world().round > 2);
  player.press('u');
  CHECK(player.world().round <= 2);
}

TEST_CASE("a game that is not saved says so, and takes a second key to leave") {
  Player player(first_turn());
  player.screen.save_error = "the disk is full";
  CHECK_HAS(player.text(), "NOT SAVED");
  CHECK_HAS(player.text(), "the disk is full");
  CHECK(!player.press('q').has<Quit>());
  CHECK(player.press('q').has<Quit>());
}

TEST_CASE("at every width the start screen shows a name, as it is typed and afterwards") {
  for (int width = smallest_window.width; width <= 120; ++width) {
    CAPTURE(width);
    StartScreen screen(seating("human,medium"), std::nullopt, true);
    const auto row_of_red = [&] {
      const Grid grid = draw(screen, full_theme());
      const Point heading = place_of(grid, "Players");
      return text_in(grid, {heading + Point{0, 1}, {width - heading.x, 1}});
    };
    screen.window.width = width;
    update(screen, Key::down, {});
    for (const char letter : std::string("Bartholomew")) update(screen, key_of(letter), {});
    CHECK_HAS(row_of_red(), "Bartholomew");
    update(screen, Key::enter, {});
    CHECK_HAS(row_of_red(), "Bartholomew");
  }
}

TEST_CASE("no key of the play shell hides a choice, and the help lists each of them") {
  for (const char letter : numbered_keys) CHECK(find_shell_key(key_of(letter)) == nullptr);
  Player player(first_turn());
  player.resize({80, 60});
  player.press('?');
  for (const KeyHint& hint : with_shell_keys({}))
    CHECK_HAS(player.text(), "\n " + hint.keys + "  ");
}

TEST_CASE("the start screen offers the last game, the bots of Empires, and no game for one") {
  const Game game = first_turn();
  StartScreen screen(game.seats(), UnfinishedGame{"last", game.seats(), game.world()}, true);
  const auto send = [&](Key key) { return update(screen, key, {}); };
  CHECK(ludo::test::request_of<ResumeEmpires>(send(Key::enter)).path == "last");
  for (int i = 0; i < 4; ++i) send(Key::down);
  send(Key::right);
  CHECK(screen.players.seats()[yellow].name == "hard");
  send(Key::right);
  CHECK(!requests(send(key_of('s'))));
  CHECK_HAS(text_of(draw(screen, full_theme())), "Not yet");
}

}  // namespace
}  // namespace ludo::empires::test
