// Seeded random keys, pastes, clicks, resizes and news on every screen. Under the sanitizers this
// is the search for any input that a screen did not expect.
#include "ui/monkey.hpp"

#include <cstdlib>

#include "coach/mistake_reader.hpp"
#include "game/stats/summary.hpp"

namespace ludo::test {
namespace {

/// Between them these have every board, two dice, steps in hand and teams. Each round plays all.
constexpr std::array main_rules{"mobile teams=true", "german", "parchis",
                                "parcheesi",         "indian", "nigerian"};
/// Each round plays one of these too, and random rules.
constexpr std::array other_rules{"classic",
                                 "danish",
                                 "italian",
                                 "mobile pawns=2 play_on=true",
                                 "quick save_sixes=true goal_bonus=10 capture_bonus=20",
                                 "german dice_count=2 all_out_bonus=true"};

Setup any_setup(const Rules& rules, Random& random) {
  constexpr std::array bots{"easy", "medium", "fox", "snail"};
  Setup setup{.variant = {"classic", rules}, .seed = random()};
  const ColourList seated = clockwise(random_seats(random, rules));
  for (const Colour colour : seated) {
    setup.seats[colour] =
        one_in(2, random) ? any_person(random) : Seat{Seat::Kind::bot, one_of(bots, random)};
  }
  setup.seats[seated.front()] = any_person(random);
  return setup;
}

/// A random game, with some of its last events taken back.
Game any_game(const Setup& setup, Random& random) {
  Game game = random_game(setup, random);
  game.apply(Undone{std::min(30 + below(random, 100), static_cast<int>(game.history().size()))});
  return game;
}

/// The last plays of a game as a game of their own, which is quick to review.
Game ending_of(const Game& whole, std::size_t plays) {
  const std::size_t first = whole.plays().size() - std::min(plays, whole.plays().size());
  Setup setup = whole.setup();
  setup.position = whole.plays()[first].before;
  Game game(setup);
  for (const Event& event : whole.history().subspan(events_before(whole, first))) feed(game, event);
  return game;
}

Settings any_settings(Random& random) {
  return {.speed = static_cast<Speed>(below(random, 4)),
          .auto_roll = one_in(3, random),
          .bell = one_in(2, random),
          .chances = one_in(2, random),
          .risks = one_in(2, random),
          .tutor = one_in(2, random)};
}

OnlineStatus any_table(const Setup& setup, Random& random) {
  OnlineStatus online = online_status_of("human,human", {});
  online.setup = setup;
  online.presence = {
      .seats = setup.seats, .own = {clockwise(taken(setup.seats)).front()}, .has_begun = true};
  online.options = {.hints = !one_in(4, random), .undo = !one_in(4, random)};
  online.is_hosted_here = one_in(2, random);
  return online;
}

class Round {
public:
  Round(int number, Places& places) : number_(number), random_(number), places_(places) {}

  void run() {
    use_menus();
    use_network_menus();
    for (int index = 0; index < std::ssize(main_rules); ++index)
      play_and_study(rules_of(main_rules[index]), index);
    play_and_study(rules_of(other_rules[number_ % other_rules.size()]), 6);
    play_and_study(random_rules(random_), 7);
  }

private:
  void use(AnyScreen screen, const char32_t* habits, int times) {
    CAPTURE(screen.screen.index());
    Monkey(std::move(screen), habits, random_, places_).act(times);
  }

  Setup any_main_setup() { return any_setup(rules_of(one_of(main_rules, random_)), random_); }

  static std::vector<SavedRules> saved_rules() {
    return {{"ours", rules_of("parcheesi dice_count=1")}, {"torn", bad_input("it is damaged")}};
  }

  void use_menus() {
    const Game game = any_game(any_main_setup(), random_);
    use({MainMenu{}}, U"jk", 30);
    use({MainMenu{RecentGame{"path", game}}}, U"jk", 30);
    use({SettingsScreen{any_settings(random_)}}, U"jk", 60);
    use({PageScreen{general_help_page(game.setup(), false)}}, U"jk", 40);
    for (const bool is_held : {false, true})
      use({ResumeScreen(ResumeGame{"path"}, is_held)}, U"jk", 20);

    std::vector<ListedGame> games{{{"bad", ""}, bad_input("it is damaged")}};
    for (const Game& each : {game, random_game(any_main_setup(), random_)})
      games.push_back({{"good", ""}, summary_of({new_header(each.setup()), each})});
    use({games_screen_of(games)}, U"jc", 60);
    use({GamesScreen({{"unread", ""}}, true)}, U"jc", 20);
    use({PageScreen{statistics_pages(games, false).page, reading_page(1, 2)}}, U"gj", 60);

    const Game won = game_won_by(Colour::red, setup_of("kids pawns=1", "human:Ada,hare"));
    NewGame after_wins(won.setup(), saved_rules(), Speed::normal);
    for (int wins = 0; wins < 3; ++wins) after_wins.family.add_latest(won);
    use({after_wins}, U"jj\nn", 200);
    const NewGame fresh(any_main_setup(), saved_rules(), Speed::normal);
    use({fresh}, U"jj\nh", 200);
    // Esc soon closes the house rules, so they get a few starts of their own.
    for (int start = 0; start < 4; ++start) {
      User user(fresh);
      user.press('h');
      use(user.any, U"jjj\n\n23567?sh", 70);
    }
  }

  void use_network_menus() {
    use({HostScreen(any_main_setup(), saved_rules(), Speed::normal)}, U"k\n\nsh", 250);
    use({JoinScreen({})}, U"\n\t", 150);
    use({LobbyScreen(online_status_of("human:Ada,remote,human:李小龍,easy", {Colour::red}))},
        U"g/w", 200);
  }

  /// From round to round, each of the rules is played with each kind of dice and over the network.
  /// One game in each round is played from its start.
  void play_and_study(const Rules& rules, int index) {
    INFO(describe(rules));
    const int way = (number_ + index) % 3;
    Setup setup = any_setup(rules, random_);
    if (way == 1) setup.dice = DiceMode::manual;
    const bool is_whole = ((5 * number_) + 1) % 8 == index;
    GameScreen screen(is_whole ? Game(setup) : any_game(setup, random_), any_settings(random_));
    if (way == 2) screen.sit_at(any_table(setup, random_));
    Monkey player({std::move(screen)}, way == 2 ? U"hhtggg/wuys" : U"hhtuuyys", random_, places_);
    player.play_to_the_end();
    places_.note_rules("played to the end", rules);
    places_.note("played from start to end", is_whole);
    const Game game = player.game();
    player.act(40);

    use({ReplayScreen(game, any_settings(random_))}, U"nnbl c?", 50);
    if (way == 0) review(game);
    if (way == 1) solve_puzzles(game);
  }

  void review(const Game& game) {
    ReviewScreen screen(ending_of(game, 14), false);
    screen.has_way_back = one_in(2, random_);
    User user(std::move(screen));
    // The monkey meets some reviews at their start, and some done.
    if (one_in(2, random_)) {
      while (user.wait(1ms).has<Wake>()) {
      }
    }
    use(std::move(user.any), U"pwcch\n", 150);
  }

  void solve_puzzles(const Game& game) {
    const Game ending = ending_of(game, 60);
    PuzzleScreen screen({.variant = game.setup().variant, .seed = random_(), .has_own = true},
                        false);
    screen.queue.add_game(mistakes_in({new_header(ending.setup()), ending}), true);
    User user(std::move(screen));
    for (int step = 0; step < 6 && user.wait(1ms).has<Wake>();) ++step;
    use(std::move(user.any), U"12hh?p", 40);
  }

  int number_;
  Random random_;
  Places& places_;
};

TEST_CASE("no key, paste, click or size of window upsets any screen") {
  // More rounds, and so other seeds, make it a longer search, which also prints where it has been.
  const char* wanted = std::getenv("LUDO_MONKEY_ROUNDS");
  const int rounds = parse_int(wanted != nullptr ? wanted : "3").value_or(1);
  constexpr int rounds_to_reach_all = 15;
  Places places;
  for (std::size_t kind = 0; kind < std::variant_size_v<decltype(AnyScreen::screen)>; ++kind)
    places.note(fmt::format("kind of screen {}", kind), false);
  int round = 0;
  for (; round < rounds || (round < rounds_to_reach_all && !places.missed().empty()); ++round) {
    CAPTURE(round);
    Round(round, places).run();
  }
  CHECK(places.missed() == std::vector<std::string>{});
  if (wanted == nullptr) return;
  std::string report = fmt::format("{} rounds\n", round);
  for (const auto& [place, count] : places.counts) report += fmt::format("{:8} {}\n", count, place);
  MESSAGE(report);
}

}  // namespace
}  // namespace ludo::test
