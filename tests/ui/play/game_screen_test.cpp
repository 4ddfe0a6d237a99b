
#include "base/text/text.hpp"
#include "support/check.hpp"
#include "support/games.hpp"
#include "ui/screens.hpp"
#include "ui/themes.hpp"

namespace ludo::test {
namespace {

using enum Colour;

TEST_CASE("the screen says whose turn it is and what to press") {
  CHECK_HAS(Viewer(setup_of("classic", "human,medium", three_moves)).text(), "Your turn");
  const Viewer viewer(setup_of("classic", "human:Ada,human", three_moves));
  CHECK_HAS(viewer.text(), "Ada's turn");
  CHECK_HAS(viewer.text(), "Press Space to roll");
}

TEST_CASE("a team game names the partners") {
  CHECK_HAS(Viewer(setup_of("classic teams=yes", "human,easy,easy,easy")).text(),
            "teams: R+Y against G+B");
}

TEST_CASE("Space and Enter roll, and only once") {
  for (const Key key : {Key::space, Key::enter}) {
    Viewer viewer(setup_of("classic", "human,medium", three_moves));
    CHECK(viewer.send(key).get<Submission>() == Submission{red, RollDie{}});
    CHECK_FALSE(viewer.send(key).get<Submission>());
  }
}

TEST_CASE("moves are listed foremost first, with why the other pawns can't move") {
  const std::string text = choosing().text();
  for (const char* line :
       {"1▌ reach home", "2▌ catch Yellow", "3▌ go 3 forward", "in the yard: needs a 6"}) {
    CHECK_HAS(text, line);
  }
}

TEST_CASE("a number plays that move, and Enter the highlighted one") {
  CHECK(choosing().press('2').get<Submission>() == Submission{red, PickMove{20}});
  Viewer viewer = choosing();
  viewer.send(Key::down);
  const Grid grid = viewer.grid();
  CHECK_HAS(grid.row_text(grid.cursor.y), "▸▐3▌ go 3 forward");
  CHECK(viewer.send(Key::enter).get<Submission>() == Submission{red, PickMove{5}});
}

TEST_CASE("a pawn picked as 9 or x, or with Space, gets a short message and the game waits") {
  for (const char letter : {'9', '4', '0', 'x', ' '}) {
    Viewer viewer = choosing();
    const Effects effects = viewer.press(letter);
    CHECK_FALSE(effects.get<Submission>());
    CHECK_FALSE(effects.has<Proceed>());
    CHECK_HAS(viewer.text(), "Choose a move: press 1 to 3");
  }
}

TEST_CASE("two pawns on a square are listed as one move") {
  Viewer viewer(setup_of("classic", "human,medium", "red=7,7,20,57 yellow=0,0,0,0 turn=red"));
  viewer.send(Rolled{red, Roll{3}});
  CHECK_HAS(viewer.text(), "2▌ go 3 forward");
  CHECK_FALSE(contains(viewer.text(), "3▌"));
}

TEST_CASE("the game goes on only when a move has been shown") {
  Viewer viewer(setup_of("classic", "easy,easy", three_moves), Speed::normal);
  viewer.send(Rolled{red, Roll{3}});
  CHECK(viewer.wait(10s).has<Proceed>());
  CHECK_FALSE(viewer.send(Moved{red, 20}).has<Proceed>());
  const std::string first_step = viewer.text();
  CHECK_FALSE(viewer.wait(beat_of(Speed::normal)).has<Proceed>());
  CHECK(viewer.text() != first_step);
  CHECK_FALSE(contains(viewer.text(), "catches"));
  CHECK(viewer.wait(10s).has<Proceed>());
  CHECK_HAS(viewer.text(), "caught Yellow!");
}

TEST_CASE("a catch is highlighted before a step, and a move that sends the pawn back comes last") {
  const auto first_played = [](const char* rules, const char* position, int pips) {
    Viewer viewer(setup_of(rules, "human,medium", position));
    viewer.send(Rolled{red, Roll{pips}});
    return std::get<PickMove>(viewer.send(Key::enter).get<Submission>().value().action).from;
  };
  CHECK(first_played("classic", "red=0,0,24,40 yellow=0,0,0,4 turn=red", 6) == 24);
  CHECK(first_played("classic", "red=0,0,24,40 yellow=0,0,0,0 turn=red", 6) == yard);
  CHECK(first_played("danish", "red=0,0,1,33 yellow=0,0,0,9 turn=red", 2) == 1);
  CHECK(first_played("classic pawns_to_win=1", "red=0,0,24,51 yellow=0,0,0,4 turn=red", 6) == 51);
}

TEST_CASE("nothing is timed while the screen waits for a person") {
  CHECK_FALSE(choosing().wait(1s).has<Wake>());
}

TEST_CASE("bots wait during a pause, the help page and a window that is too small") {
  Viewer viewer(setup_of("danish", "easy,easy"));
  CHECK_FALSE(viewer.press('p').has<Proceed>());
  CHECK(viewer.press('p').has<Proceed>());
  CHECK_FALSE(viewer.press('?').has<Proceed>());
  CHECK_HAS(viewer.text(), "How to play: danish rules");
  viewer.send(Key::page_down);
  CHECK_HAS(viewer.text(), "bounces back");
  const Effects closed = viewer.send(Key::escape);
  CHECK((closed.has<Proceed>() && !closed.has<Quit>()));
  CHECK_FALSE(viewer.resize({39, 24}).has<Proceed>());
  CHECK_HAS(viewer.text(), "40x18");
}

TEST_CASE("at the end Enter and Space do nothing, and r asks for the same game afresh") {
  Viewer viewer(setup_of("kids", "human:Ada,medium", "red=56,57 yellow=0,9 turn=red"));
  CHECK_FALSE(requests(viewer.press('r')));
  viewer.send(Key::space);
  viewer.send(Rolled{red, Roll{1}});
  CHECK_FALSE(viewer.send(Moved{red, 56}).has<Proceed>());
  const std::string result = viewer.text();
  for (const Key key : {Key::enter, Key::space, Key::escape}) {
    const Effects effects = viewer.send(key);
    CHECK((!effects.has<Quit>() && !requests(effects) && !effects.get<Submission>() &&
           viewer.text() == result));
  }
  viewer.press('b');
  CHECK_HAS(viewer.text(), "2▐Y▌ Yellow bot");
  Setup again = setup_of("kids", "human:Ada,medium");
  again.seed = 0;
  CHECK(request_of<StartGame>(viewer.press('R')).setup == again);
  CHECK(viewer.press('q').has<Quit>());
}

TEST_CASE("u takes back a move even while it is walking, and says what stays") {
  Viewer viewer(setup_of("classic", "human:Ada,medium", three_moves), Speed::normal);
  CHECK_FALSE(viewer.press('u').get<Submission>());
  CHECK_HAS(viewer.text(), "There is no choice to take back.");
  viewer.send(Rolled{red, Roll{3}});
  viewer.wait(10s);
  viewer.send(Moved{red, 20});
  CHECK(viewer.press('u').get<Submission>().value().action == Action(Undo{}));
  viewer.send(Undone{1});
  CHECK(viewer.screen().need() == Need::move);
  CHECK_HAS(viewer.text(), "Ada's move is taken back. The roll is still 3.");
}

TEST_CASE("a held u takes back one choice, and y plays it again") {
  Game game(setup_of("classic", "human,human", three_moves));
  play(game, 1);
  play(game, 1);
  Viewer viewer(game, {});
  CHECK(viewer.press('u').get<Submission>());
  viewer.send(Undone{1});
  for (int repeat = 0; repeat < 20; ++repeat) {
    viewer.wait(30ms);
    CHECK_FALSE(viewer.press('u').get<Submission>());
  }
  CHECK_HAS(viewer.text(), "y redo");
  CHECK(viewer.press('y').get<Submission>().value().action == Action(Redo{}));
}

/// Ada chose once, and then she and two bots had three rounds with no choice.
Game after_forced_moves() {
  Game game(setup_of("classic", "human:Ada,fox,duck",
                     "red=0,0,5,54 green=0,0,0,0 yellow=0,0,0,0 turn=red"));
  play(game, 1, 54);
  for (int roll = 0; roll < 8; ++roll) play(game, 4);
  return game;
}

TEST_CASE("u says how much would go if others' turns are among it, and the game waits") {
  Game game = after_forced_moves();
  play(game, 4);
  Viewer viewer(game, {});
  const Effects asked = viewer.press('u');
  CHECK((!asked.has<Submission>() && !asked.has<Proceed>()));
  CHECK_HAS(viewer.text(),
            "That takes back 10 rolls, by Ada, Fox and Duck. Press u again to do it.");
  viewer.wait(1s);
  SUBCASE("the question is whole in the smallest window") {
    viewer.resize(smallest_window);
    CHECK_HAS(viewer.text(), "That takes back 10 rolls");
    CHECK_HAS(viewer.text(), "to do it.");
  }
  SUBCASE("another key keeps the game") {
    CHECK(viewer.press('x').has<Proceed>());
    CHECK_FALSE(viewer.press('u').has<Submission>());
  }
  SUBCASE("u does it") {
    CHECK(viewer.press('u').get<Submission>()->action == Action(Undo{}));
  }
  SUBCASE("y is redo, and no yes") {
    CHECK_FALSE(viewer.press('y').has<Submission>());
  }
}

TEST_CASE("one y brings back all that an undo took, with no scenes") {
  Game game = after_forced_moves();
  const Position before = game.position();
  Viewer viewer(game, {});
  const Undone undone = game.undo().value();
  game.apply(undone);
  viewer.send(undone);
  CHECK_HAS(viewer.text(), "9 rolls are taken back, and Ada plays the 1 again.");
  for (Effects effects = viewer.press('y'); game.redo();) {
    REQUIRE(effects.has<Submission>() == (game.need() != Need::nothing));
    REQUIRE((effects.has<Submission>() || effects.has<Proceed>()));
    const Event again = *game.redo();
    game.apply(again);
    effects = viewer.send(again);
  }
  CHECK(viewer.screen().playback.game().position() == before);
  CHECK(viewer.screen().need() == Need::roll);
}

TEST_CASE("with a real die, its number is typed, for a bot too") {
  Setup setup = setup_of("classic", "medium,human", three_moves);
  setup.dice = DiceMode::manual;
  Viewer viewer(setup);
  CHECK_HAS(viewer.text(), "Throw for the bot");
  for (const char letter : {' ', '0', '7'}) CHECK_FALSE(viewer.press(letter).get<Submission>());
  CHECK(viewer.press('5').get<Submission>() == Submission{red, RollDie{Roll{5}}});
}

TEST_CASE("the screen says when the game is not being saved, and then asks before quitting") {
  Viewer viewer = choosing();
  CHECK_HAS(viewer.text(), "saved");
  viewer.screen().save_error = "No space left on device";
  CHECK_HAS(viewer.text(), "NOT SAVED");
  CHECK_HAS(viewer.text(), "This game is not being saved: No space left on device.");
  CHECK_FALSE(requests(viewer.press('m')));
  CHECK_FALSE(viewer.press('q').has<Quit>());
  CHECK(viewer.press('q').has<Quit>());
}

TEST_CASE("a player who doubts the dice sees the counts, and how likely such a run is") {
  Viewer viewer(setup_of("classic", "human:Ada,medium", "red=0,0,0,0 yellow=0,0,0,0 turn=red"));
  for (int roll = 0; roll < 20; ++roll) {
    const Colour colour = roll % 2 == 0 ? red : yellow;
    viewer.send(Rolled{colour, Roll{colour == red ? 3 : 1}});
    viewer.send(Passed{colour});
  }
  viewer.press('d');
  CHECK_HAS(viewer.text(), "Ada (Red): 10 rolls\n 1: 0 ");
  CHECK_HAS(viewer.text(), "3:■■■■■■■■■■■■■■■■■■■ 10\n 4: 0");
  CHECK_HAS(viewer.text(), "No six in the last 10 rolls. Fair dice do that 16% of the time.");
}

TEST_CASE("any moment of a game can be drawn, in any theme and window") {
  Random random(6);
  const std::array sizes{usual_window, smallest_window, Size{1, 1},
                         Size{20, 6},  Size{101, 37},   Size{150, 48}};
  for (int game = 0; game < 12; ++game) {
    Setup setup =
        setup_of("classic", "human:李小龍,human:" + std::string(200, 'W') + ",human,easy");
    setup.variant.rules = random_rules(random);
    const Theme theme = make_theme({}, static_cast<ColourDepth>(game % 3), game % 2 == 0);
    Game source(setup);
    const bool coached = game % 4 == 0;
    Viewer viewer(source, {.speed = Speed::fast, .chances = coached, .risks = coached});
    for (int step = 0; step < 600 && source.phase() != Phase::over; ++step) {
      const Event event = random_event(source, random);
      source.apply(event);
      viewer.send(event);
      viewer.wait(std::chrono::milliseconds(below(random, 400)));
      if (below(random, 4) == 0) {
        const Size size = sizes[below(random, sizes.size())];
        viewer.resize(size);
        const Grid grid = viewer.grid(theme);
        REQUIRE(grid.size() == size);
        if (theme.ascii) REQUIRE(ascii_only(text_of(grid)) == text_of(grid));
      }
      viewer.wait(10s);
    }
    CHECK(viewer.screen().playback.game().position() == source.position());
  }
}

}  // namespace
}  // namespace ludo::test
