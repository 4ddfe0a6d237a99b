// Seeded random keys, clicks, resizes and lines. Under the sanitizers this is the search for any
// input that was not expected.
#include <cstdlib>
#include <random>

#include "base/text/text.hpp"
#include "empires/ui/menu/start_screen.hpp"
#include "empires/ui/plain/plain_game.hpp"
#include "empires/ui/plain/plain_words.hpp"
#include "empires/ui/play/replay_screen.hpp"
#include "empires/ui/players.hpp"
#include "rules/words.hpp"

namespace ludo::empires::test {
namespace {

class Whim {
public:
  explicit Whim(int seed) : random_(seed) {}

  int below(std::size_t count) { return static_cast<int>(random_() % count); }

  template <typename Items>
  const auto& one_of(const Items& items) {
    return items[below(std::size(items))];
  }

  /// At any point, with any mix of people and bots.
  Game game() {
    constexpr std::array seats{"human:Ada,human:漢字 and a very long name,random,medium",
                               "human,empty,medium,medium", "random,medium", "human,human"};
    Game made(setup_of(one_of(seats), random_(), below(4) == 0 ? first_edition : usual_numbers));
    play_to_round(made, below(24));
    return made;
  }

  /// It may change the window too.
  Input input(const Grid& grid, Size& window) {
    constexpr std::u32string_view letters = U"abcdefghijklmnopqrstuvwxyz!.+-?*$<A\t\x7fé漢\u202e";
    constexpr std::u32string_view often = U"\n\n\n\n 0112345678r\x1b";
    const int kind = below(20);
    if (kind == 0) window = {50 + below(110), 18 + below(42)};
    if (kind == 1) window = one_of(std::array{usual_window, smallest_window});
    if (kind <= 2) return Tick{};
    if (kind < 5) return key_of(static_cast<char32_t>(Key::up) + below(13));
    if (kind < 15) return key_of(one_of(kind < 8 ? letters : often));
    const Point point{below(grid.size().width + 1), below(grid.size().height + 1)};
    return std::visit([](auto press) { return Input(press); }, grid.click_at(point));
  }

  std::string line() {
    const std::vector<std::string> rests{"", "", "", " 2", " 27", " -1", " red medium", " 漢"};
    const std::string key(1, one_of(std::string_view("  0011234569adnrxz!.*$<")));
    return (below(6) == 0 ? one_of(plain_commands()) : key) + one_of(rests);
  }

private:
  std::mt19937 random_;
};

/// More rounds, and so other seeds, make it a longer search.
int monkey_rounds() {
  const char* wanted = std::getenv("LUDO_MONKEY_ROUNDS");
  return parse_int(wanted != nullptr ? wanted : "6").value_or(1);
}

template <typename Screen>
void pester(Screen& screen, Whim& whim, int inputs) {
  static const auto themes = ludo::test::every_theme();
  Time now;
  for (int i = 0; i < inputs; ++i) {
    const Theme& theme = whim.one_of(themes);
    const Grid grid = draw(screen, theme);
    const std::string text = text_of(grid);
    REQUIRE(grid.size() == screen.window);
    REQUIRE((!theme.ascii || ascii_only(text) == text));
    now += whim.below(4) == 0 ? 20ms : 1s;
    update(screen, whim.input(grid, screen.window), now);
  }
}

TEST_CASE("no key, click or size of window upsets a screen, or gets a bad order into the save") {
  for (int round = 0; round < monkey_rounds(); ++round) {
    Whim whim(round);
    Game game = whim.game();
    PlayScreen screen(game, {.speed = whim.below(2) == 0 ? Speed::instant : Speed::fast},
                      whim.below(2) == 0);
    pester(screen, whim, 250);
    REQUIRE(is_same_game(parse(save_text(screen.game)).value().game, screen.game));
    const Seats& seats = screen.game.seats();
    StartScreen start(seats, UnfinishedGame{"last", seats, screen.game.world()}, true);
    pester(start, whim, 40);
    ReplayScreen replay(game, {});
    pester(replay, whim, 60);
  }
}

TEST_CASE("no line upsets plain mode, or gets a bad order into the save") {
  for (int round = 0; round < monkey_rounds(); ++round) {
    Whim whim(round);
    Game game = whim.game();
    PlainGame plain(game, true, false);
    wait_for_person(game);
    for (int i = 0; i < 200 && game.awaits_person(); ++i, wait_for_person(game)) {
      const std::string text = plain.news() + plain.question();
      REQUIRE(is_utf8(text + plain.on_line(whim.line()).value_or("")));
    }
    REQUIRE(is_same_game(parse(save_text(game)).value().game, game));
  }
}

}  // namespace
}  // namespace ludo::empires::test
