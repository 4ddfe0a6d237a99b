#include <fmt/format.h>

#include "support/check.hpp"
#include "support/games.hpp"
#include "support/temp_folder.hpp"
#include "ui/menu/menu_entries.hpp"
#include "ui/menu/menu_pages.hpp"
#include "ui/menu/new_games.hpp"
#include "ui/screens.hpp"

namespace ludo::test {
namespace {

using enum Colour;

TEST_CASE("the menu offers to continue only when there is a game to go on with") {
  User first(MainMenu{});
  CHECK_FALSE(contains(first.text(), "Continue"));
  CHECK(request_of<GoTo>(first.send(Key::enter)) == GoTo::new_game);

  User later(MainMenu{RecentGame{"g", Game(setup_of("kids", "human:Ada,easy"))}});
  CHECK_HAS(later.text(), "Ada and Yellow, in round 1");
  CHECK(request_of<ResumeGame>(later.send(Key::enter)).path == "g");
}

/// A menu whose search has many finished games before it.
struct SearchingMenu {
  TempFolder folder;
  User<MainMenu> user{MainMenu{}};
  std::optional<SearchFor<RecentGame>> search;

  void begin(const std::string& oldest) {
    Random random(1);
    const std::string over = save_text(random_game(setup_of("kids", "human,easy"), random));
    std::string log = "2001 oldest.jsonl\n";
    for (int number = 0; number < 12; ++number) {
      folder.write(fmt::format("games/{}.jsonl", number), over);
      log += fmt::format("2002 {}.jsonl\n", number);
    }
    folder.write("games/oldest.jsonl", oldest);
    folder.write("games.played", log);
    search = search_for_unfinished(Library(folder / "games", ""));
    user.screen().pending.step(*search, user.screen().form);
    REQUIRE(contains(user.cursor_row(), "Continue"));
  }

  Effects finish() {
    while (!search->is_done()) user.screen().pending.step(*search, user.screen().form);
    user.screen().unfinished = search->game();
    return user.resize(usual_window);
  }
};

TEST_CASE_FIXTURE(SearchingMenu, "Continue takes its keys while its game is still looked for") {
  begin(save_text(Game(setup_of("kids", "human,easy"))));
  SUBCASE("it keeps the highlight") {
    CHECK_FALSE(requests(finish()));
    CHECK_HAS(request_of<ResumeGame>(user.send(Key::enter)).path, "oldest");
  }
  SUBCASE("it opens the game once that is found") {
    CHECK_FALSE(requests(user.press('c')));
    CHECK_HAS(request_of<ResumeGame>(finish()).path, "oldest");
  }
  SUBCASE("unless another key has come since") {
    user.press('c');
    user.send(Key::down);
    CHECK_FALSE(requests(finish()));
    CHECK_HAS(user.cursor_row(), "New game");
  }
  SUBCASE("it says so if a newer save is damaged") {
    folder.write("games/0.jsonl", "damaged\n");
    finish();
    CHECK_HAS(user.screen().form.message, "this is an earlier game. 0.jsonl");
  }
}

TEST_CASE_FIXTURE(SearchingMenu, "Continue goes if there proves to be no game for it") {
  begin("");
  SUBCASE("with a word if it was picked") {
    user.press('c');
    CHECK_FALSE(requests(finish()));
    CHECK_HAS(user.text(), "There is no game to continue.");
  }
  SUBCASE("and the highlight stays on its row") {
    user.send(Key::down);
    finish();
  }
  CHECK_HAS(user.cursor_row(), "New game");
  CHECK_FALSE(contains(user.text(), "Continue"));
}

TEST_CASE(
    "every entry of the menu shows in the smallest window and answers a click, and Esc never quits") {
  User user(MainMenu{RecentGame{"g", Game(setup_of("kids", "human,easy"))}});
  user.resize(smallest_window);
  CHECK(request_of<GoTo>(user.click("Host")) == GoTo::host);
  CHECK(request_of<GoTo>(user.click("Join")) == GoTo::join);
  CHECK(request_of<GoTo>(user.click("Replays")) == GoTo::replays);
  CHECK(request_of<GoTo>(user.click("Review")) == GoTo::reviews);
  CHECK(request_of<GoTo>(user.click("Statistics")) == GoTo::statistics);
  CHECK(request_of<GoTo>(user.click("Settings")) == GoTo::settings);
  CHECK(request_of<GoTo>(user.click("Help")) == GoTo::help);
  CHECK_FALSE(user.send(Key::escape).has<Quit>());
  CHECK(user.click("Quit").has<Quit>());
}

TEST_CASE("no two entries of the menu share a key or a word, and a first menu has its logo") {
  const RecentGame last{"g", Game(setup_of("kids", "human,easy"))};
  const auto entries = menu_entries(last);
  for (const MenuEntry& entry : entries) {
    CHECK(std::ranges::count(entries, entry.key, &MenuEntry::key) == 1);
    CHECK(std::ranges::count(entries, entry.word, &MenuEntry::word) == 1);
  }
  // Four chips take the logo's place when that has no room.
  for (const Size window : {usual_window, Size{46, 19}, Size{40, 24}}) {
    User first(MainMenu{});
    first.resize(window);
    CHECK_FALSE(contains(first.text(), "▐L▌"));
    User later(MainMenu{last});
    later.resize(window);
    CHECK(contains(later.text(), "▐L▌") == (window.height < usual_window.height));
  }
}

TEST_CASE("each setting is asked for as it is changed") {
  User user(SettingsScreen{});
  CHECK(request_of<ChangeSetting>(user.send(Key::left)).change == "theme=mono");
  CHECK(request_of<ChangeSetting>(user.click("Auto roll")).change == "auto_roll=true");
  CHECK(request_of<ChangeSetting>(user.send(Key::enter)).change == "auto_roll=false");
  CHECK(request_of<GoTo>(user.send(Key::escape)) == GoTo::back);
}

std::vector<ListedGame> some_games() {
  Random random(4);
  const Setup setup = setup_of("kids", "human:Ada,human:Bo");
  const auto entry = [&](const char* path, const Game& game) {
    return ListedGame{{path, ""}, summary_of({new_header(setup), game})};
  };
  return {entry("done", random_game(setup, random)),
          entry("open", Game(setup)),
          {{"bad", ""}, bad_input("bad:1: torn")}};
}

TEST_CASE("a saved game can be watched, and one that is unfinished continued") {
  User user{games_screen_of(some_games())};
  CHECK_FALSE(requests(user.press('c')));
  CHECK(request_of<WatchGame>(user.click(" won")).path == "done");
  user.send(Key::down);
  CHECK(request_of<ResumeGame>(user.click("c continue")).path == "open");
  user.send(Key::down);
  CHECK_HAS(user.text(), "bad:1: torn");
  CHECK(request_of<WatchGame>(User(GamesScreen({{"done", ""}}, true)).send(Key::enter)).reviews);
  CHECK_FALSE(requests(User(GamesScreen({})).send(Key::enter)));
}

TEST_CASE("the statistics lose no column in a small window") {
  User user(statistics_pages(some_games(), false));
  user.resize(smallest_window);
  CHECK_HAS(user.text(), "wins");
  CHECK_HAS(user.text(), "undo");
  user.send(Key::end);
  CHECK_HAS(user.text(), "not counted: bad:1: torn");
}

}  // namespace
}  // namespace ludo::test
