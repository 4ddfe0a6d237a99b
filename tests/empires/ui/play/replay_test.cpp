// Stepping through a saved game.
#include "empires/ui/play/replay_screen.hpp"
#include "empires/ui/players.hpp"
#include "empires/ui/words/story.hpp"
#include "support/temp_folder.hpp"

namespace ludo::empires::test {
namespace {

struct Watcher {
  explicit Watcher(const Game& game) : screen(game, {}) {}

  Effects send(const Input& input) { return update(screen, input, now); }
  std::string text() const { return text_of(draw(screen, full_theme())); }

  ReplayScreen screen;
  Time now = {};
};

Game whole_game() {
  Game game(setup_of("human:Ada,raider,medium", 3));
  play_to_end(game);
  return game;
}

TEST_CASE("a replay goes a turn at a time, either way, from the start to the result") {
  const Game game = whole_game();
  Watcher watcher(game);
  CHECK(watcher.screen.world() == game.history().front().before);
  for (int i = 0; i < 4; ++i) watcher.send(Key::right);
  CHECK_HAS(watcher.text(), "round 2");
  CHECK_HAS(watcher.text(), "Ada's turn");
  watcher.send(Key::left);
  CHECK(watcher.screen.world().round == 2);
  CHECK(watcher.screen.world().turn.colour == red);
  watcher.send(Key::end);
  watcher.send(Key::right);
  CHECK(watcher.screen.world() == game.world());
  CHECK_HAS(watcher.text(), tell_end(game.world(), game.seats()));
  watcher.send(Key::home);
  watcher.send(Key::left);
  CHECK_HAS(watcher.text(), "turn 0 of");
}

TEST_CASE("a replay jumps to battles between players, and says when there are no more") {
  Watcher watcher(whole_game());
  watcher.send(key_of('b'));
  CHECK_HAS(watcher.text(), "No players fought before this.");
  watcher.send(key_of('n'));
  CHECK(watcher.screen.turns_shown > 0);
  CHECK((contains(watcher.text(), "Beats ") || contains(watcher.text(), "Loses ")));
}

TEST_CASE("a replay plays by itself to the end") {
  const Game game = whole_game();
  Watcher watcher(game);
  for (Effects effects = watcher.send(Key::space); effects.has<Wake>();
       effects = watcher.send(Tick{}))
    watcher.now = effects.get<Wake>()->at;
  CHECK(watcher.screen.world() == game.world());
  CHECK(watcher.now > Time{} + 10s);
}

TEST_CASE("a save of edition 1 replays, and so does one with no order yet") {
  Watcher old(parse(ludo::test::contents_of(TESTS_DIR "/fixtures/v1/empires.jsonl")).value().game);
  old.send(Key::end);
  CHECK_HAS(old.text(), "conquers a capital");
  Watcher empty(first_turn());
  empty.send(Key::right);
  CHECK_HAS(empty.text(), "The game has been played this far.");
}

}  // namespace
}  // namespace ludo::empires::test
