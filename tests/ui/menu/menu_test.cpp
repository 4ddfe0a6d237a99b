#include <fmt/format.h>

#include "rules/presets.hpp"
#include "support/check.hpp"
#include "support/games.hpp"
#include "support/temp_folder.hpp"
#include "ui/menu/menu_entries.hpp"
#include "ui/menu/menu_pages.hpp"
#include "ui/screens.hpp"
#include "ui/words/option_words.hpp"

namespace ludo::test {
namespace {

using enum Colour;

User<NewGame> new_game(const char* rules = "classic", const char* seats = "human,snail,duck,hare",
                       const std::vector<SavedRules>& saved = {}) {
  return User(NewGame(setup_of(rules, seats), saved, Speed::normal));
}

Setup started_by(User<NewGame>& user) {
  return request_of<StartGame>(user.press('s')).setup;
}

/// Goes down to the row with that text.
void go_to(User<NewGame>& user, std::string_view text) {
  for (int row = 0; row < 40 && !contains(user.cursor_row(), text); ++row) user.send(Key::down);
  REQUIRE(contains(user.cursor_row(), text));
}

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
    User user(MainMenu{last});
    user.resize(window);
    CHECK_FALSE(contains(user.text(), "▐L▌"));
  }
}

TEST_CASE("one Enter starts the game that was suggested, house rules and all") {
  const Setup last = setup_of("italian pawns=3", "human:Ada,empty,human:Bo,random");
  auto user = User(NewGame(last, {}, Speed::normal));
  CHECK_HAS(user.text(), "House rules  changed");
  const Setup started = request_of<StartGame>(user.send(Key::enter)).setup;
  CHECK((started.variant == last.variant && started.seats == last.seats));
}

TEST_CASE("at 80x24 the list of rules has every preset with its whole sentence") {
  auto user = new_game();
  user.click("◂ classic");
  user.click(place_of(user.grid(), "danish") + Point{2, 0});
  for (const Preset& preset : all_presets()) CHECK_HAS(user.text(), preset.summary);
}

TEST_CASE("a short game of two pawns each stands beside the full one, whatever the rules") {
  auto user = new_game("mobile");
  CHECK(user.screen().lengths->short_rolls * 3 < user.screen().lengths->full_rolls * 2);
  CHECK_HAS(user.text(), " min");
  user.click("Short game");
  CHECK(started_by(user).variant.rules == rules_of("mobile pawns=2"));
  CHECK_HAS(user.text(), "House rules  none");
  user.click("◂ mobile");
  CHECK(started_by(user).variant == Variant{"classic", rules_of("classic pawns=2")});
  go_to(user, "Full game");
  CHECK(started_by(user).variant == Variant{});
  CHECK_FALSE(contains(new_game("kids").text(), "Short game"));
  auto own = new_game("classic pawns=3 pawns_to_win=2");
  own.click("Short game");
  own.click("Full game");
  CHECK(started_by(own).variant.rules == rules_of("classic pawns=3 pawns_to_win=2"));
}

TEST_CASE("a seat's list has the people who are not seated, the ladder in its order, and nobody") {
  auto user = new_game("classic", "human:Ada,fox");
  const Game earlier(setup_of("kids", "human:ada,human:Bo"));
  user.screen().family.add_earlier(summary_of({new_header(earlier.setup()), earlier}), "");
  user.click("Fox bot");
  int row = 0;
  for (const char* label :
       {"Bo", "someone new", "Snail", "Duck", "Hare", "Fox", "Owl", "hard bot", "expert", "nobody"})
    CHECK(std::exchange(row, place_of(user.grid(), label).y) < row);
  for (const char* absent : {"Ada", "medium", "easy", "playful"})
    CHECK_FALSE(contains(user.text(), absent));
  user.click("Bo");
  user.click("nobody");
  user.click("someone new");
  user.type(U"dee\n");
  CHECK(started_by(user).seats == read_seats("human:Ada,human:dee,human:Bo", std::nullopt).value());
}

TEST_CASE("a person can be given a head start, which shows on the board and leaves with them") {
  auto user = new_game("classic", "human:Ada,human:Bo");
  user.click("Head start");
  for (const Key key : {Key::down, Key::right, Key::right, Key::enter}) user.send(key);
  CHECK_HAS(user.text(), "Bo has a head start of 2 pawns.");
  CHECK(started_by(user).head_start == PerColour<int>{{0, 0, 2, 0}});
  go_to(user, "◂ Bo");
  user.send(Key::right);
  user.type(U"Cy\n");
  CHECK(started_by(user).head_start == PerColour<int>{});
}

TEST_CASE("a name is typed as it is, whatever its letters would do elsewhere") {
  auto user = new_game();
  user.click("person");
  user.send(Key::enter);
  user.type(U" Qsh李\x01x\x7F ");
  CHECK(user.grid().shows_cursor);
  user.send(Key::enter);
  go_to(user, "Qsh");
  user.type(U"Dropped\x1b");
  CHECK(started_by(user).seats[red].name == "Qsh李");
}

TEST_CASE("a name can be begun without Enter, mended in the middle, and ended with an arrow") {
  auto user = new_game("classic", "human,human,easy");
  user.send(Key::down);
  user.type(U"Joh");
  user.send(Key::left);
  user.type(U"s");
  user.send(Key::down);
  user.type(U"sam\n");
  CHECK(started_by(user).seats == read_seats("human:Josh,human:sam,easy", std::nullopt).value());
}

TEST_CASE("Enter after a name leads to the next person without one, and else stays") {
  auto user = new_game("classic", "human,easy,human:Cy,human");
  user.send(Key::down);
  user.type(U"Ada\nBo\n");
  CHECK(started_by(user).seats ==
        read_seats("human:Ada,easy,human:Cy,human:Bo", std::nullopt).value());
}

TEST_CASE("house rules are not dropped without a word") {
  auto user = new_game("classic pawns=3");
  go_to(user, "Rules");
  user.type(U"\n\n");
  CHECK(started_by(user).variant.rules.pawns == 3);
  user.click("◂ classic");
  CHECK_HAS(user.text(), "The house rules for classic are");
}

TEST_CASE("no line of help is cut at 80x24") {
  auto user = new_game("classic", "human,random,medium,empty");
  for (int row = 0; row < 14; ++row) {
    CHECK_FALSE(contains(user.text(), ".."));
    user.send(Key::down);
  }
}

TEST_CASE("seats, rules and dice are chosen by keys or clicks") {
  auto user = new_game();
  go_to(user, "Green");
  user.send(Key::right);
  user.click("◂ Hare");
  CHECK_HAS(user.text(), "This bot: keeps its");
  user.click("classic");
  user.click("danish");
  user.click("on screen");
  const Setup setup = started_by(user);
  CHECK(setup.seats == read_seats("human,duck,duck,duck", std::nullopt).value());
  CHECK(setup.variant == Variant{"danish", *preset_rules("danish")});
  CHECK(setup.dice == DiceMode::manual);
}

TEST_CASE("a game that can't be played says why, and does not start") {
  auto alone = new_game("classic", "human,empty");
  CHECK_FALSE(requests(alone.send(Key::enter)));
  CHECK_HAS(alone.text(), "Not yet: a game needs at least");
  auto teams = new_game("classic teams=yes", "human,easy");
  CHECK_FALSE(requests(teams.send(Key::enter)));
  CHECK_HAS(teams.text(), "Not yet: teams need all four");
}

TEST_CASE("every house rule can be changed, and is explained whole even in the smallest window") {
  for (const Option& option : all_options()) {
    INFO(option.name);
    auto user = new_game();
    user.resize(smallest_window);
    user.press('h');
    go_to(user, std::string(option.label) + " ");
    CHECK_HAS(user.text(), std::string(split(option.help, ' ').back()) + "\n");
    user.send(Key::enter);
    if (option.is_list()) user.type(U"\n\x1b");
    user.send(Key::escape);
    CHECK(option.get(started_by(user).variant.rules) != option.get(Rules{}));
  }
}

TEST_CASE("every value that is a word has one of a player's own") {
  for (const Option& option : all_options()) {
    for (const std::string& word : option.words) {
      if (!parse_int(word) && word != "all") CHECK(option_word_text(word) != word);
    }
  }
}

TEST_CASE("house rules never contradict each other") {
  auto user = new_game("danish");
  user.press('h');
  user.send(Key::right);
  CHECK_HAS(user.text(), "\"Star squares\" is now \"none\" to fit.");
  go_to(user, "Too high for home");
  user.send(Key::right);
  CHECK_HAS(user.text(), "That needs the large board.");
  go_to(user, "Come out with");
  user.send(Key::enter);
  user.click("●  6");
  CHECK_HAS(user.text(), "At least one must stay.");
  CHECK(is_valid(user.screen().variant.rules));
}

TEST_CASE("rules that are saved under a name join the presets, and replacing some is asked twice") {
  auto user = new_game("kids pawns=3", "human,easy", {{"Ours", Rules{}}});
  user.type(U"hsours");
  CHECK_FALSE(requests(user.send(Key::enter)));
  CHECK_HAS(user.text(), "Press Enter again");
  CHECK(request_of<SaveRules>(user.send(Key::enter)).variant ==
        Variant{"ours", rules_of("kids pawns=3")});
  user.send(Answer{failure("the disk is full")});
  CHECK_HAS(user.text(), "the disk is full");
  user.type(U"2\n");
  user.send(Answer{});
  user.send(Key::escape);
  user.click("ours2");
  CHECK_HAS(user.cursor_row(), "●  ours2");
  user.send(Key::escape);
  CHECK(started_by(user).variant == Variant{"ours2", rules_of("kids pawns=3")});
}

TEST_CASE("saved rules that can't be read say why, and can't be chosen") {
  auto user = new_game("kids", "human,easy", {{"torn", bad_input("torn.toml:3: no good")}});
  user.click("kids");
  go_to(user, "torn");
  user.send(Key::enter);
  CHECK_HAS(user.text(), "torn.toml:3: no good");
  CHECK(user.screen().variant.name == "kids");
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

template <typename Screen>
void use_at_random(Screen screen, Random& random) {
  const std::array keys{Key::up,       Key::down,   Key::down,      Key::left,   Key::right,
                        Key::enter,    Key::escape, Key::page_down, Key::end,    Key::backspace,
                        Key::wheel_up, key_of('h'), key_of('s'),    key_of('?'), key_of(U'李'),
                        key_of('/'),   key_of('w')};
  const std::array sizes{smallest_window, usual_window, Size{1, 1}, Size{131, 43}};
  const auto themes = every_theme();
  User user(std::move(screen));
  for (int step = 0; step < 250; ++step) {
    if (below(random, 30) == 0) user.resize(sizes[below(random, sizes.size())]);
    const Size size = user.any.window();
    const Effects effects =
        below(random, 4) == 0
            ? user.click(Point{below(random, size.width), below(random, size.height)})
            : user.send(keys[below(random, keys.size())]);
    if (effects.has<SaveRules>()) user.send(Answer{});
    const Theme& theme = themes[below(random, themes.size())];
    const Grid grid = user.grid(theme);
    REQUIRE(grid.contains(grid.cursor));
    if (theme.ascii) REQUIRE(ascii_only(text_of(grid)) == text_of(grid));
  }
}

TEST_CASE("any keys, clicks and resizes leave each menu whole") {
  Random random(8);
  use_at_random(MainMenu{}, random);
  use_at_random(NewGame(setup_of("danish", "human,easy"), {}, Speed::normal), random);
  use_at_random(SettingsScreen{}, random);
  use_at_random(HostScreen(setup_of("danish", "human,easy"), {}, Speed::normal), random);
  use_at_random(JoinScreen({}), random);
  use_at_random(LobbyScreen(online_status_of("human:Ada,remote,human:李小龍,easy", {Colour::red})),
                random);
  use_at_random(screen_at_table(online_status_of("human,human", {Colour::red}, three_moves)),
                random);
  use_at_random(games_screen_of(some_games()), random);
  use_at_random(PageScreen{general_help_page(false)}, random);
}

}  // namespace
}  // namespace ludo::test
