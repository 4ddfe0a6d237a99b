// Seeded random keys, pastes, clicks, resizes and lines. Under the sanitizers this is the search
// for any input that was not expected.
#include <cstdlib>
#include <random>
#include <set>

#include "base/text/text.hpp"
#include "empires/ui/menu/start_screen.hpp"
#include "empires/ui/plain/plain_game.hpp"
#include "empires/ui/plain/plain_words.hpp"
#include "empires/ui/play/replay_screen.hpp"
#include "empires/ui/players.hpp"
#include "rules/words.hpp"

namespace ludo::empires::test {
namespace {

/// More rounds, and so other seeds, make it a longer search.
int monkey_rounds() {
  constexpr int least = 3;  // to reach every view
  const char* wanted = std::getenv("LUDO_MONKEY_ROUNDS");
  return std::max(least, parse_int(wanted != nullptr ? wanted : "").value_or(least));
}

// What a screen shows, so that the test can tell how much it has reached.

std::string view_of(const StartScreen& screen, const Grid& /*grid*/) {
  if (screen.page) return "start: rules";
  if (screen.players.draw_list(screen.window, full_theme())) return "start: list";
  return screen.form.is_typing() ? "start: name" : "start";
}

std::string view_of(const ReplayScreen& screen, const Grid& /*grid*/) {
  return screen.page ? "replay: page" : "replay: " + std::to_string(static_cast<int>(screen.pane));
}

std::string view_of(const PlayScreen& screen, const Grid& grid) {
  if (screen.page) {
    const std::string text = text_of(grid);
    if (contains(text, "Ludo  how to")) return "help";
    return contains(text, "Ludo  the log") ? "log" : "empires";
  }
  if (screen.seats) return "seats";
  if (screen.shows_result()) return "result";
  if (screen.lesson) return "lesson";
  if (screen.pane) return "pane " + std::to_string(static_cast<int>(*screen.pane));
  if (screen.battle) return "battle";
  if (!screen.prompt) return "bots";
  if (screen.prompt->back) return screen.prompt->attack ? "attack" : "price";
  return std::string(word_of(screen.game.world().turn.phase));
}

constexpr std::array every_view{
    "start",      "start: rules", "start: list", "start: name", "replay: page", "replay: 0",
    "replay: 2",  "replay: 3",    "help",        "log",         "empires",      "seats",
    "result",     "lesson",       "pane 0",      "pane 1",      "pane 2",       "pane 3",
    "battle",     "bots",         "attack",      "price",       "upkeep",       "trade",
    "production", "movement",     "research"};

bool can_attack(const World& world) {
  return std::ranges::any_of(legal_orders(world), [&](const Order& order) {
    const auto* march = std::get_if<March>(&order);
    return march != nullptr && target_at(world, world.turn.colour, end_of(world, *march));
  });
}

/// No expression draws twice, since compilers differ in the order of their operands.
class Monkey {
public:
  explicit Monkey(int seed) : random_(seed) {}

  int below(std::size_t count) { return static_cast<int>(random_() % count); }

  template <typename Items>
  const auto& one_of(const Items& items) {
    return items[below(std::size(items))];
  }

  Game new_game(const Numbers& numbers) {
    constexpr std::array seats{"human:Ada,human:漢字 and a very long name,random,medium",
                               "human,empty,medium,hard", "raider,human", "human,human"};
    const char* chosen = one_of(seats);
    return Game(setup_of(chosen, random_(), numbers));
  }

  /// Random keys alone would never win a game. So the first seats come back and play well for a
  /// round or two, up to some phase or the chance of an attack.
  void skip_ahead(Game& game) {
    if (game.world().is_over) return;
    game.change_seats(game.setup().seats);
    const int round = game.world().round + 1;
    const Phase phase = one_of(every<Phase>);
    play_to_round(game, round);
    for (const World& world = game.world(); !world.is_over && world.round < round + 2; step(game)) {
      if (game.awaits_person() && (world.turn.phase == phase || can_attack(world))) return;
    }
  }

  /// Stands in for the session, which refuses whatever the screen asks for.
  template <typename Screen>
  void pester(Screen& screen, int steps) {
    static const auto themes = ludo::test::every_theme();
    screen.window = any_size();
    update(screen, Shown{}, now_);
    for (int i = 0; i < steps; ++i) {
      const Theme& theme = one_of(themes);
      const Grid grid = draw(screen, theme);
      const std::string text = text_of(grid);
      REQUIRE(grid.size() == screen.window);
      REQUIRE((!theme.ascii || ascii_only(text) == text));
      views.insert(view_of(screen, grid));
      now_ += below(4) == 0 ? 20ms : 1s;
      for (const Input& input : any_inputs(screen, grid)) {
        if (requests(update(screen, input, now_)))
          update(screen, Answer{failure("it can't be done")}, now_);
      }
    }
  }

  std::string any_line() {
    const std::vector<std::string> rests{"", "", "", " 2", " 27", " -1", " red medium", " 漢"};
    std::string line(1, one_of(std::string_view("  0011234569adnrxz!.*$<")));
    if (below(6) == 0) line = one_of(plain_commands());
    return line + one_of(rests);
  }

  std::set<std::string> views;

private:
  Size any_size() {
    if (below(2) == 0) return one_of(std::array{usual_window, smallest_window, Size{50, 18}});
    return {50 + below(110), 18 + below(42)};
  }

  template <typename Screen>
  std::vector<Input> any_inputs(Screen& screen, const Grid& grid) {
    constexpr std::u32string_view letters = U"adfghijkmnopqrxyz!.+-*$<A\t\x7f\x15é漢\u0301\u202e";
    constexpr std::u32string_view looks = U"bctvwles?u";
    constexpr std::u32string_view often = U"\n\n\n\n 01123r\x1b\x1b\x1b";
    const int kind = below(20);
    if (kind == 0) screen.window = any_size();
    if (kind == 0) return {Shown{}};
    if (kind == 1) return {Tick{}};
    if (kind == 2 && grid.takes_text) return paste(grid);
    if (kind < 5) return {key_of(static_cast<char32_t>(Key::up) + below(13))};
    if (kind < 10) return {key_of(one_of(kind < 7 ? letters : looks))};
    if (kind < 13) {
      const Point point{below(grid.size().width + 1), below(grid.size().height + 1)};
      return {std::visit([](auto press) { return Input(press); }, grid.click_at(point))};
    }
    if constexpr (requires { screen.prompt; }) {
      if (kind < 16 && screen.prompt) return {key_of(one_of(screen.prompt->choices).key.front())};
    }
    return {key_of(one_of(often))};
  }

  /// As ScreenHost hands a paste to a field.
  std::vector<Input> paste(const Grid& grid) {
    const std::array<std::u32string, 4> texts{U"Bo", U"q, s: human", U"漢字 e\u0301 😀",
                                              std::u32string(200, U'W')};
    std::vector<Input> inputs;
    if (!grid.shows_cursor) inputs.emplace_back(Key::erase_line);
    for (const char32_t letter : one_of(texts)) inputs.emplace_back(key_of(letter));
    return inputs;
  }

  std::mt19937 random_;
  Time now_ = {};
};

/// From the start screen through the whole game to its result and its replay.
void pester_screens(Monkey& monkey, Game& game) {
  for (bool was_over = false; !was_over; monkey.skip_ahead(game)) {
    was_over = game.world().is_over;
    const Speed speed = monkey.below(2) == 0 ? Speed::instant : Speed::fast;
    PlayScreen screen(game, {.speed = speed}, monkey.below(4) == 0);
    monkey.pester(screen, 30);
  }
  const Seats& seats = game.seats();
  for (int visit = 0; visit < 3; ++visit) {
    const UnfinishedGame last{"last", seats, game.after(monkey.below(game.history().size()))};
    StartScreen start(seats, visit > 0 ? std::optional(last) : std::nullopt, true);
    monkey.pester(start, 40);
    ReplayScreen replay(game, {});
    replay.turns_shown = monkey.below(replay.turn_ends.size());
    monkey.pester(replay, 25);
  }
}

TEST_CASE("no key, paste, click or size upsets any screen, or gets a bad order into the save") {
  for (const Numbers* numbers : {&first_edition, &usual_numbers}) {
    CAPTURE(numbers->edition);
    std::set<std::string> views;
    for (int round = 0; round < monkey_rounds(); ++round) {
      CAPTURE(round);
      Monkey monkey((2 * round) + numbers->edition);
      Game game = monkey.new_game(*numbers);
      pester_screens(monkey, game);
      REQUIRE(is_same_game(parse(save_text(game)).value().game, game));
      views.merge(monkey.views);
    }
    for (const std::string view : every_view) CHECK_MESSAGE(views.contains(view), view);
  }
}

TEST_CASE("no line upsets plain mode, or gets a bad order into the save") {
  for (int round = 0; round < monkey_rounds(); ++round) {
    CAPTURE(round);
    Monkey monkey(round);
    Game game = monkey.new_game(round % 2 == 0 ? first_edition : usual_numbers);
    for (; !game.world().is_over; monkey.skip_ahead(game)) {
      PlainGame plain(game, true, false);
      wait_for_person(game);
      for (int i = 0; i < 20 && game.awaits_person(); ++i, wait_for_person(game)) {
        std::string text = plain.news();
        text += plain.question();
        REQUIRE(is_utf8(text + plain.on_line(monkey.any_line()).value_or("")));
        if (monkey.below(10) == 0) plain.go_back();
      }
    }
    REQUIRE(is_same_game(parse(save_text(game)).value().game, game));
  }
}

}  // namespace
}  // namespace ludo::empires::test
