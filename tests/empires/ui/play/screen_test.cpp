#include "empires/game/standing_orders.hpp"
#include "empires/ui/board/panes.hpp"
#include "empires/ui/menu/start_screen.hpp"
#include "empires/ui/players.hpp"
#include "empires/ui/words/warnings.hpp"
#include "ui/play/shell_keys.hpp"

namespace ludo::empires::test {
namespace {

TEST_CASE("a choice that is not allowed says why, and changes nothing") {
  Player player(first_turn());
  player.click("Mint a coin");
  CHECK_HAS(player.text(), "Bank");
  player.press(Key::enter);
  CHECK_HAS(player.text(), "That can't be done.");
  CHECK(player.screen.game.history().empty());
}

TEST_CASE("the arrows and the mouse turn a dial") {
  Player player(Game(setup_of("human,medium", 4, first_edition)));
  player.press(Key::home);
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
    return !warnings.empty() && warnings.front().text.starts_with("Capital is in danger");
  }));
  CHECK(player.grid().at(place_of(player.grid(), "is in danger!")).style == full_theme().alarm);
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
  std::erase_if(topics, [](Topic topic) { return topic > Topic::research; });
  std::ranges::sort(topics);
  CHECK(topics == std::vector{Topic::upkeep, Topic::trade, Topic::movement, Topic::research});
  player.press('e');
  CHECK(player.screen.lesson.has_value());
}

TEST_CASE("a turn with nothing new is Enter or r, and one key takes that back") {
  for (const Key key : {Key::enter, key_of('r')}) {
    Setup setup = setup_of("human:Ada,medium");
    setup.civilisations[red] = Civilisation::rome;
    setup.map.cells.fill(Terrain::plain);
    Player player{Game(setup)};
    player.press('r');
    CHECK_HAS(player.text(), "A city needs a new order.");
    for (const char* label : {"Make wares", "Hold", "Sacrifice"}) player.choose(label);
    player.wait();
    const World before = player.world();
    CHECK_HAS(player.text(), "Capital makes wares. 1 unit holds.");
    player.press(key);
    player.wait();
    CHECK(player.world().round == 3);
    CHECK(player.world().empires[red].trade > before.mover().trade);
    for (int presses = 0; presses < 2; ++presses) player.press('u');
    CHECK(player.world() == before);
  }
}

TEST_CASE("a turn passes over a quiet upkeep and trade, and a key leads back to them") {
  Player player(game_at([](const Game& game) {
    return game.world().turn.phase == Phase::upkeep && game.world().round > 8 &&
           next_standing_order(game) && !leader_of(game.world());
  }));
  CHECK(player.world().turn.phase == Phase::production);
  player.press('<');
  CHECK(player.world().turn.phase == Phase::upkeep);
  player.press('n');
  CHECK_HAS(player.text(), "Buy from");
}

TEST_CASE("at 80x24 no choice of a whole game is cut short") {
  int prompts = 0;
  for (const Numbers* numbers : {&usual_numbers, &first_edition}) {
    for (Player player(Game(setup_of("human,medium,medium", 2, *numbers))); !player.world().is_over;
         player.press(Key::enter)) {
      player.wait();
      const std::string panel = text_in(player.grid(), layout_for(usual_window).panel);
      INFO(player.text());
      REQUIRE_FALSE(contains(panel, ".."));
      ++prompts;
    }
  }
  CHECK(prompts > 100);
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

TEST_CASE("the start screen gives each seat a civilisation of its own, or leaves it to the lot") {
  StartScreen screen(seating("human,medium"), std::nullopt, true);
  const auto send = [&](Key key) { return update(screen, key, {}); };
  const auto chosen = [&] {
    return ludo::test::request_of<StartEmpires>(send(key_of('s'))).civilisations;
  };
  CHECK(chosen() == "any,any");
  for (int i = 0; i < 5; ++i) send(Key::down);
  send(key_of('?'));
  send(Key::escape);
  send(Key::right);
  CHECK_HAS(text_of(draw(screen, full_theme())), "Egypt: +");
  send(Key::down);
  send(Key::right);
  CHECK(chosen() == "egypt,babylon");
  for (int i = 0; i < 5; ++i) send(Key::down);
  for (int i = 0; i < 5; ++i) send(Key::right);
  CHECK_HAS(text_of(draw(screen, full_theme())), "Mongolia: +");
  CHECK_FALSE(contains(text_of(draw(screen, full_theme())), ".."));
}

TEST_CASE("a battle that ends a round is shown with its own round and roll") {
  Game game = game_at([](const Game& each) {
    const auto& all = each.history();
    return !all.empty() && all.back().report.battle &&
           all.back().before.round < each.world().round && !next_standing_order(each);
  });
  const World before = game.history().back().before;
  Player player(std::move(game));
  player.screen.prompt.reset();
  player.screen.battle = player.game.history().back().report.battle;
  CHECK_HAS(player.text(), "round " + std::to_string(before.round) + " ");
  CHECK_HAS(player.text(), "[" + std::to_string(before.turn.roll) + "]");
}

TEST_CASE("a battle that is lost with the higher total says why") {
  const Side attacker{red, {{{.strength = 3}}}, 1, 0, {.assault = 1}};
  const Side defender{yellow, {{{.strength = 3}}}, 1};
  const Game game = first_turn();
  Grid grid(least_pane, false);
  draw_battle({grid, {{0, 0}, least_pane}, full_theme(), game.world(), game.seats()},
              {fight(Target::units, attacker, defender), std::nullopt}, Tense::after);
  CHECK_HAS(text_of(grid), "No attacker survives");
}

TEST_CASE("a seat that has been emptied keeps no civilisation from the others") {
  StartScreen screen(seating("human,medium"), std::nullopt, true);
  screen.civilisations[green] = Civilisation::egypt;
  for (int i = 0; i < 5; ++i) update(screen, Key::down, {});
  update(screen, Key::right, {});
  CHECK(screen.civilisations[red] == Civilisation::egypt);
}

TEST_CASE("the row of keys offers none twice, and no explanation while one is open") {
  Player player(game_before_attack("enemy"));
  player.resize({160, 60});
  player.choose("Attack");
  player.press('b');
  CHECK(player.text().find("Esc back") == player.text().rfind("Esc back"));
  player.click("e explain");
  CHECK_FALSE(contains(player.text(), "e explain"));
}

}  // namespace
}  // namespace ludo::empires::test
