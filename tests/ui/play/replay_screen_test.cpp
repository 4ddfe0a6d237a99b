#include "ui/play/replay_screen.hpp"

#include "support/check.hpp"
#include "support/games.hpp"
#include "ui/screens.hpp"

namespace ludo::test {
namespace {

/// Five rolls, of which the second and the last capture, and a sixth that awaits its move.
Game five_rolls() {
  Game game(setup_of("classic", "human:Ada,medium", "red=0,0,30,40 yellow=0,0,2,20 turn=red"));
  play(game, 1, 30);
  play(game, 3, 2);
  play(game, 1, 40);
  play(game, 5, 5);
  play(game, 5, 41);
  feed(game, Rolled{Colour::yellow, Roll{2}});
  return game;
}

struct Watcher {
  ReplayScreen screen;
  Time now = {};

  /// Returns the number of rolls shown once all is still.
  std::size_t press(Key key) {
    Effects effects = update(screen, key, now);
    while (effects.has<Wake>()) effects = update(screen, Tick{}, now = effects.get<Wake>()->at);
    return screen.playback.game().plays().size();
  }
  std::string text() const { return text_of(draw(screen, full_theme())); }
};

TEST_CASE("a replay steps forward and back, and stops at either end") {
  Watcher watcher{{five_rolls(), {}}};
  CHECK(watcher.press(Key::left) == 0);
  CHECK(watcher.press(Key::right) == 1);
  CHECK_HAS(watcher.text(), "roll 1 of 5");
  CHECK_HAS(watcher.text(), "Ada rolled 1");
  CHECK_HAS(watcher.text(), "Ada's turn");
  CHECK(watcher.press(Key::end) == 5);
  CHECK(watcher.press(Key::right) == 5);
  CHECK_HAS(watcher.text(), "The game has been played this far.");
  CHECK(watcher.press(Key::left) == 4);
  CHECK(watcher.screen.playback.game().position() == five_rolls().plays()[4].before);
  CHECK(watcher.press(Key::home) == 0);
}

TEST_CASE("a replay jumps between captures") {
  Watcher watcher{{five_rolls(), {}}};
  CHECK(watcher.press(key_of('n')) == 2);
  CHECK_HAS(watcher.text(), "caught Ada!");
  CHECK(watcher.press(key_of('n')) == 5);
  CHECK(watcher.press(key_of('n')) == 5);
  CHECK_HAS(watcher.text(), "No pawn is caught after this.");
  CHECK(watcher.press(key_of('b')) == 2);
}

TEST_CASE("a replay plays by itself to the result, at any speed") {
  Random random(9);
  const Game game = random_game(setup_of("italian pawns=2", "easy,easy"), random);
  for (const Speed speed : {Speed::slow, Speed::instant}) {
    Watcher watcher{{game, {.speed = speed}}};
    CHECK(watcher.press(Key::space) == game.plays().size());
    CHECK_HAS(watcher.text(), " wins!");
  }
}

TEST_CASE("a game that has not begun can be replayed") {
  Watcher watcher{{Game(setup_of("classic", "easy,easy")), {}}};
  for (const Key key : {Key::right, Key::left, Key::end, Key::space, Key::down})
    CHECK(watcher.press(key) == 0);
  CHECK_HAS(watcher.text(), "roll 0 of 0");
}

TEST_CASE("a replay names whoever sat in a seat at each roll") {
  Game game(setup_of("kids", "human:Ada,easy", "red=0,5 yellow=0,5 turn=red"));
  play(game, 2);
  play(game, 2);
  feed(game, SeatChanged{Colour::red, {Seat::Kind::human, "Bo"}});
  play(game, 3);
  Watcher watcher{{game, {}}};
  watcher.press(Key::end);
  CHECK_HAS(watcher.text(), "Ada     2");
  CHECK_HAS(watcher.text(), "Bo      3");
  watcher.press(Key::left);
  CHECK_FALSE(contains(watcher.text(), "Bo"));
}

}  // namespace
}  // namespace ludo::test
