// Where a game's time goes, and what becomes of keys that are pressed meanwhile.
#include "support/check.hpp"
#include "ui/screens.hpp"

namespace ludo::test {
namespace {

using enum Colour;

/// Shows the event to its end, and returns how long that took on the screen's clock.
std::chrono::milliseconds time_to_show(Viewer& viewer, const Event& event) {
  const Time start = viewer.now;
  for (Effects effects = viewer.send(event); effects.has<Wake>(); effects = viewer.send(Tick{}))
    viewer.now = effects.get<Wake>()->at;
  return std::chrono::duration_cast<std::chrono::milliseconds>(viewer.now - start);
}

TEST_CASE("the scenes of a round of one person and three bots add up to at most four seconds") {
  Random random(5);
  Game game(setup_of("mobile", "human,duck,hare,fox"));
  Viewer viewer(game, {.auto_roll = true});
  std::chrono::milliseconds total{};
  while (game.phase() != Phase::over) {
    const Event event = random_event(game, random);
    game.apply(event);
    total += time_to_show(viewer, event);
  }
  CHECK(total / game.round() <= 4s);
}

TEST_CASE("a bot's roll with no move is a blink, and a capture gets its moment") {
  const auto time_of = [](const char* position, const Event& play) {
    Viewer viewer(setup_of("classic", "fox,human", position), Speed::normal);
    const auto roll = time_to_show(viewer, Rolled{red, Roll{3}});
    return roll + time_to_show(viewer, play);
  };
  CHECK(time_of("red=0,0,0,0 yellow=0,0,0,0 turn=red", Passed{red}) <= 200ms);
  CHECK(time_of(three_moves, Moved{red, 20}) > time_of(three_moves, Moved{red, 5}) + 700ms);
}

/// Lets time pass until the screen asks for something.
Effects settled(Viewer& viewer, Effects effects) {
  while (!effects.has<Submission>() && !effects.has<Proceed>() && effects.has<Wake>()) {
    viewer.now = effects.get<Wake>()->at;
    effects = viewer.send(Tick{});
  }
  return effects;
}

TEST_CASE("Space while the bots move is the one person's roll, once their turn has come") {
  Viewer viewer(
      setup_of("classic", "human,fox,duck", "red=0,0,0,5 green=0,0,0,2 yellow=0,0,0,0 turn=green"),
      Speed::normal);
  viewer.send(Rolled{green, Roll{3}});
  CHECK(viewer.send(Key::space).has<Proceed>());
  for (const Event& event : {Event(Moved{green, 2}), Event(Rolled{yellow, Roll{1}})})
    CHECK(settled(viewer, viewer.send(event)).has<Proceed>());
  CHECK(settled(viewer, viewer.send(Passed{yellow})).get<Submission>() ==
        Submission{red, RollDie{}});
}

TEST_CASE("with two people it rolls only for the same person again") {
  for (const int pips : {6, 2}) {
    Viewer viewer(setup_of("kids", "human:Ada,human:Bo", "red=5,57 yellow=0,0 turn=red"),
                  Speed::normal);
    viewer.wait(0ms);
    viewer.wait(1s);
    viewer.send(Key::space);
    time_to_show(viewer, Rolled{red, Roll{pips}});
    viewer.send(Moved{red, 5});
    CHECK(settled(viewer, viewer.send(Key::space)).has<Submission>() == (pips == 6));
  }
}

TEST_CASE("a doubled Space doesn't roll a person's next turn") {
  Viewer viewer(setup_of("kids", "human,fox", "red=5,57 yellow=0,0 turn=red"), Speed::normal);
  viewer.send(Key::space);
  viewer.send(Rolled{red, Roll{2}});
  viewer.send(Key::space);
  for (const Event& event :
       {Event(Moved{red, 5}), Event(Rolled{yellow, Roll{2}}), Event(Passed{yellow})})
    CHECK_FALSE(settled(viewer, viewer.send(event)).has<Submission>());
}

TEST_CASE("a move's number is taken while the die still tumbles") {
  Viewer viewer(setup_of("classic", "human,medium", three_moves), Speed::normal);
  viewer.send(Rolled{red, Roll{3}});
  CHECK(viewer.press('3').get<Submission>() == Submission{red, PickMove{5}});
}

TEST_CASE("rolls of a real die that are typed while pawns walk are kept, in their order") {
  Setup setup = setup_of("classic", "easy,easy", "red=0,0,0,5 yellow=0,0,0,0 turn=red");
  setup.dice = DiceMode::manual;
  Viewer viewer(setup, Speed::normal);
  viewer.send(Rolled{red, Roll{3}});
  viewer.type(U"42");
  CHECK(settled(viewer, viewer.send(Moved{red, 5})).get<Submission>() ==
        Submission{yellow, RollDie{Roll{4}}});
  viewer.send(Rolled{yellow, Roll{4}});
  CHECK(settled(viewer, viewer.send(Passed{yellow})).get<Submission>() ==
        Submission{red, RollDie{Roll{2}}});
}

TEST_CASE("such a roll is kept during a person's only move, but never for the next person") {
  for (const char* seats : {"human,easy", "human,human"}) {
    Setup setup = setup_of("classic", seats, "red=0,0,0,5 yellow=0,0,0,0 turn=red");
    setup.dice = DiceMode::manual;
    Viewer viewer(setup, Speed::normal);
    viewer.send(Rolled{red, Roll{3}});
    viewer.press('1');
    const bool is_for_bot = !setup.seats[yellow].is_human();
    CHECK(settled(viewer, viewer.send(Moved{red, 5})).has<Submission>() == is_for_bot);
    CHECK(contains(viewer.text(), "That roll came too soon.") != is_for_bot);
  }
}

TEST_CASE(
    "over a slow link, Space after a move is the extra roll, and after a roll it is nothing") {
  User user(screen_at_table(online_status_of("human,easy", {red}, three_moves), {}));
  user.send(Key::space);
  user.send(Key::space);
  user.send(Rolled{red, Roll{6}});
  CHECK_FALSE(user.wait(1s).has<Submission>());
  REQUIRE(user.press('1').has<Submission>());
  user.send(Key::space);
  user.send(Moved{red, 20});
  CHECK(user.wait(1s).get<Submission>() == Submission{red, RollDie{}});
}

TEST_CASE("the keys of the result work while the last pawn still walks") {
  Viewer viewer(setup_of("kids", "human,easy", "red=56,57 yellow=0,9 turn=red"), Speed::normal);
  time_to_show(viewer, Rolled{red, Roll{1}});
  viewer.send(Moved{red, 56});
  CHECK(viewer.press('r').has<StartGame>());
}

}  // namespace
}  // namespace ludo::test
