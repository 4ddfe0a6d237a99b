// Sharing one keyboard: the guards, the banner, and changes of seat.
#include "support/check.hpp"
#include "ui/screens.hpp"

namespace ludo::test {
namespace {

using enum Colour;

/// Repeats a key as a held one does, after its first press. Returns whether any was acted on.
bool hold(Viewer& viewer, Key key, std::chrono::milliseconds delay) {
  bool acted = viewer.wait(delay).get<Submission>().has_value();
  for (int repeat = 0; repeat < 200; ++repeat) {
    acted |= viewer.send(key).get<Submission>().has_value();
    acted |= viewer.wait(33ms).get<Submission>().has_value();
  }
  return acted;
}

/// Ada has just pressed the key for the last move of her turn.
Viewer ending_a_turn(Key key, Speed speed = Speed::normal) {
  Viewer viewer(setup_of("classic", "human:Ada,human:Bo", "red=0,0,0,5 yellow=0,0,8,49 turn=red"),
                speed);
  viewer.wait(1s);
  REQUIRE(viewer.send(key).get<Submission>() == Submission{red, RollDie{}});
  viewer.send(Rolled{red, Roll{1}});
  viewer.send(Moved{red, 5});
  return viewer;
}

TEST_CASE("Space or Enter held down as one person's turn ends does not roll the next one's die") {
  for (const Key key : {Key::space, Key::enter}) {
    for (const Speed speed : {Speed::slow, Speed::normal, Speed::fast}) {
      for (const auto delay : {200ms, 500ms, 660ms}) {
        Viewer viewer = ending_a_turn(key, speed);
        CHECK_FALSE(hold(viewer, key, delay));
        CHECK_HAS(viewer.text(), "Hands off the keys!");
        viewer.wait(700ms);
        CHECK_HAS(viewer.text(), "Press Space to roll");
        CHECK(viewer.send(key).get<Submission>() == Submission{yellow, RollDie{}});
      }
    }
  }
}

TEST_CASE("nor does a key that is hammered, or a click on the die") {
  Viewer viewer = ending_a_turn(Key::space);
  for (int press = 0; press < 20; ++press) {
    viewer.wait(400ms);
    CHECK_FALSE(
        (press % 2 == 0 ? viewer.send(Key::space) : viewer.click(Point{53, 8})).get<Submission>());
  }
  viewer.wait(700ms);
  CHECK(viewer.click(Point{53, 8}).get<Submission>());
}

TEST_CASE("a banner in the next person's colour and name says who takes the keyboard") {
  const Viewer viewer = ending_a_turn(Key::space, Speed::instant);
  const Grid grid = viewer.grid();
  CHECK(grid.at(place_of(grid, "Bo's turn: take the keys")).style ==
        full_theme().players[yellow].pawn);
}

TEST_CASE("nobody is told off before a key has come too soon") {
  Viewer viewer(setup_of("classic", "human:Ada,human:Bo", three_moves), Speed::normal);
  CHECK_HAS(viewer.text(), "One moment");
  viewer.send(Key::space);
  CHECK_HAS(viewer.text(), "Hands off the keys!");
  CHECK_FALSE(contains(viewer.text(), "take the keys"));
}

TEST_CASE("at instant speed, and for one person alone, there is no wait") {
  CHECK(ending_a_turn(Key::space, Speed::instant).send(Key::space).get<Submission>());
  CHECK(Viewer(setup_of("classic", "human,easy", three_moves), Speed::normal)
            .send(Key::space)
            .get<Submission>());
}

TEST_CASE("once the guard has opened, nothing is timed") {
  Viewer viewer(setup_of("classic", "human,human", three_moves), Speed::normal);
  CHECK(viewer.wait(0ms).has<Wake>());
  CHECK_FALSE(viewer.wait(1s).has<Wake>());
}

Viewer rolled_with(Key key, Speed speed) {
  Viewer viewer(setup_of("classic", "human,easy", three_moves), speed);
  REQUIRE(viewer.send(key).get<Submission>());
  viewer.send(Rolled{red, Roll{3}});
  return viewer;
}

TEST_CASE("a held Space or Enter never chooses a move, and a fresh Enter does") {
  for (const Key key : {Key::space, Key::enter}) {
    for (const auto delay : {200ms, 500ms, 660ms}) {
      Viewer viewer = rolled_with(key, Speed::fast);
      CHECK_FALSE(hold(viewer, key, delay));
      viewer.wait(300ms);
      CHECK(viewer.send(Key::enter).get<Submission>() == Submission{red, PickMove{20}});
    }
  }
}

TEST_CASE("a doubled Enter chooses only at instant speed, or after another key") {
  Viewer viewer = rolled_with(Key::enter, Speed::fast);
  viewer.wait(180ms);
  REQUIRE(viewer.screen().need() == Need::move);
  CHECK_FALSE(viewer.send(Key::enter).get<Submission>());
  viewer.send(Key::down);
  CHECK(viewer.send(Key::enter).get<Submission>());
  CHECK(rolled_with(Key::enter, Speed::instant).send(Key::enter).get<Submission>());
}

TEST_CASE("the die can roll by itself, but not while the game is paused or a page is open") {
  const Game game(setup_of("classic", "human:Ada,easy", three_moves));
  Viewer viewer(game, {.auto_roll = true});
  CHECK_FALSE(viewer.wait(10ms).get<Submission>());
  for (const char key : {'p', '?', 's'}) {
    viewer = Viewer(game, {.auto_roll = true});
    viewer.press(key);
    const Effects waiting = viewer.wait(5s);
    CHECK((!waiting.get<Submission>() && !waiting.has<Wake>()));
    CHECK(viewer.press(key).get<Submission>() == Submission{red, RollDie{}});
  }
  CHECK_FALSE(Viewer(game, {}).wait(5s).get<Submission>());
}

TEST_CASE("the bell rings once when a person's turn comes, and not for their extra roll") {
  const Game game(setup_of("classic", "easy,human", three_moves));
  for (const bool bell : {true, false}) {
    Viewer viewer(game, {.speed = Speed::instant, .bell = bell});
    viewer.send(Rolled{red, Roll{1}});
    CHECK(viewer.send(Moved{red, 5}).has<Bell>() == bell);
    CHECK_FALSE(viewer.wait(1s).has<Bell>());
    viewer.send(Rolled{yellow, Roll{6}});
    CHECK_FALSE(viewer.send(Moved{yellow, 0}).has<Bell>());
  }
}

TEST_CASE("s hands a seat to a person with a name, and the game waits meanwhile") {
  Viewer viewer(setup_of("classic", "random,human:Ada", three_moves));
  CHECK_FALSE(viewer.press('s').has<Proceed>());
  viewer.type(U"Quique\n");
  const Seats wanted = read_seats("human:Quique,human:Ada", std::nullopt).value();
  CHECK(viewer.send(Key::escape).get<Submission>().value().action == Action(UseSeats{wanted}));
  viewer.send(SeatChanged{red, wanted[red]});
  CHECK_HAS(viewer.text(), "Quique takes over Red.");
  CHECK_HAS(viewer.text(), "Quique's turn");
}

TEST_CASE("Enter after a name leads back to the game") {
  Viewer viewer(setup_of("classic", "human:Ada,easy", three_moves));
  viewer.press('s');
  viewer.type(U"Bo\n");
  CHECK(viewer.send(Key::enter).get<Submission>().value().action ==
        Action(UseSeats{read_seats("human:Bo,easy", std::nullopt).value()}));
}

TEST_CASE("an outside bot that lost its seat says why, and can be given it back") {
  Setup setup = setup_of("classic", "easy,human", three_moves);
  setup.seats[red].name = "mine";
  Viewer viewer(setup);
  viewer.send(stand_in_for(red, "it exited with status 3"));
  CHECK_HAS(viewer.text(), "bot failed");
  viewer.press('s');
  viewer.send(Key::enter);
  viewer.click("one of your own");
  CHECK(viewer.send(Key::escape).get<Submission>()->action == Action(UseSeats{setup.seats}));
}

TEST_CASE("whoever takes a seat back finds their name, and no seat can be left empty") {
  Viewer viewer(setup_of("classic", "human:Ada,easy", three_moves));
  viewer.send(SeatChanged{red, {Seat::Kind::bot, "expert"}});
  viewer.press('s');
  viewer.send(Key::enter);
  CHECK_FALSE(contains(viewer.text(), "nobody"));
  viewer.click("Ada");
  CHECK_HAS(viewer.cursor_row(), "◂ Ada ");
}

TEST_CASE("once no person is left in the race, e skips to the result") {
  const Setup setup =
      setup_of("kids play_on=yes", "human,easy,easy", "red=56,57 green=0,3 yellow=0,9 turn=red");
  Viewer viewer(setup, Speed::slow);
  CHECK_FALSE(contains(viewer.text(), "skip"));
  Game game(setup);
  play(game, 1);
  for (const Event& event : game.history()) viewer.send(event);
  viewer.wait(10s);
  CHECK_HAS(viewer.text(), "e skip to the end");
  CHECK(viewer.press('e').has<Proceed>());
  Random random(3);
  while (game.phase() != Phase::over) {
    const Event event = random_event(game, random);
    game.apply(event);
    REQUIRE_FALSE(viewer.send(event).has<Wake>());
  }
  CHECK_HAS(viewer.text(), "r rematch");
}

TEST_CASE("a held number is one roll of a real die, and chooses no move") {
  Setup setup = setup_of("classic", "human,easy", three_moves);
  setup.dice = DiceMode::manual;
  Viewer viewer(setup, Speed::fast);
  REQUIRE(viewer.press('2').get<Submission>());
  viewer.send(Rolled{red, Roll{2}});
  CHECK_FALSE(hold(viewer, key_of('2'), 500ms));
}

}  // namespace
}  // namespace ludo::test
