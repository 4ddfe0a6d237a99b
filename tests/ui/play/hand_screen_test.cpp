// Steps in hand and the world's rules on the full screen.
#include "support/check.hpp"
#include "ui/screens.hpp"

namespace ludo::test {
namespace {

using enum Colour;

/// Red has a 6 and a 3, and the 3 catches with its second pawn.
Viewer with_two_steps() {
  Viewer viewer(
      setup_of("indian", "human,medium", "red=0,5,20,30 yellow=0,0,0,49 turn=red sixes=1"));
  viewer.send(Rolled{red, Roll{3}});
  return viewer;
}

Action action_of(const Effects& effects) {
  return request_of<Submission>(effects).action;
}

TEST_CASE("a pawn is picked first, and then its step, by keys or clicks") {
  Viewer viewer = with_two_steps();
  for (const char* part :
       {"To play:▐6▌▐3▌", "go 6 or 3 forward", "catch Yellow (3) or +6", "come out (6)"})
    CHECK_HAS(viewer.text(), part);
  CHECK_FALSE(viewer.press('2').has<Submission>());
  CHECK_HAS(viewer.text(), "Choose its step");
  SUBCASE("by its number") {
    CHECK(action_of(viewer.press('1')) == Action(PickMove{20, 6}));
  }
  SUBCASE("by Enter") {
    CHECK(action_of(viewer.send(Key::enter)) == Action(PickMove{20, 3}));
  }
  SUBCASE("by a click on its end") {
    const Rect end =
        game_layout(usual_window, Board::ring52).board.square(track_of(Board::ring52), red, 26);
    CHECK(action_of(viewer.click(end.middle())) == Action(PickMove{20, 6}));
  }
  SUBCASE("or else another pawn, which has only one step") {
    viewer.send(Key::escape);
    CHECK(action_of(viewer.press('4')) == Action(PickMove{yard, 6}));
  }
}

TEST_CASE("a hint lists each step of each pawn, and Enter plays the highlighted one") {
  Viewer viewer = with_two_steps();
  viewer.press('h');
  viewer.send(Hinted{red});
  CHECK_HAS(viewer.text(), "Then play the");
  const Hint hint = *viewer.screen().tutor.given_hint();
  REQUIRE(hint.moves.size() == 7);
  viewer.send(Key::up);
  CHECK_HAS(viewer.cursor_row(), "%");
  CHECK(action_of(viewer.send(Key::enter)) ==
        Action(pick_of(rules_of("indian"), hint.moves.back().move)));
}

TEST_CASE("the screen shows saved sixes, who has yet to catch, and what a third six would cost") {
  const Viewer viewer(setup_of("indian", "human,medium",
                               "red=0,0,0,5 yellow=0,0,0,0 turn=red sixes=2 caught=yellow"));
  for (const char* part : {"Saved:▐6▌▐6▌", "no catch yet: R\n", "A third six would lose the two"})
    CHECK_HAS(viewer.text(), part);
}

TEST_CASE("a bonus says what it is for, and a key during the catch doesn't play it") {
  Viewer viewer(setup_of("parchis", "human,medium", "red=0,0,5,20 yellow=0,0,0,43 turn=red"),
                Speed::normal);
  viewer.send(Rolled{red, Roll{4}});
  viewer.wait(5s);
  CHECK_HAS(viewer.text(), "You then have");
  viewer.send(Moved{red, 5, 4});
  CHECK_FALSE(viewer.send(Key::enter).has<Submission>());
  CHECK_FALSE(viewer.wait(5s).has<Submission>());
  CHECK_HAS(viewer.text(), "For the catch:▐20▌");
}

TEST_CASE("a turn's line tells of a bonus that lapsed") {
  Game game(setup_of("parchis", "human,human", "red=0,0,0,58 yellow=0,0,0,27 turn=red"));
  play(game, 3);
  CHECK_HAS(Viewer(game, {}).text(), "caught Yellow! no move for the 20");
}

TEST_CASE("a pawn that goes round again, or back for a third six, says why") {
  Viewer round(setup_of("quick", "human,medium", "red=0,0,0,50 yellow=0,0,1,1 turn=red"),
               Speed::normal);
  round.send(Rolled{red, Roll{3}});
  round.send(Moved{red, 50});
  round.wait(5s);
  round.wait(300ms);
  CHECK_HAS(round.text(), "No catch yet: round again!");

  Viewer back(
      setup_of("parchis", "human,medium", "red=0,0,0,50 yellow=0,0,0,0 turn=red sixes=2 last=50"),
      Speed::normal);
  back.send(Rolled{red, Roll{6}});
  back.send(Passed{red});
  back.wait(5s);
  CHECK_HAS(back.text(), "A third six: back to the yard!");
}

TEST_CASE("board 68 has its numbers at 80x24, and plays down to 46x22") {
  Viewer viewer(
      setup_of("parchis", "human,medium", "red=0,0,5,20 yellow=0,0,0,0 turn=red steps=20"));
  CHECK_HAS(viewer.text(), "50 49 48 47 46◆");
  viewer.resize({46, 22});
  CHECK_HAS(viewer.text(), "go 20 forward");
  CHECK_HAS(viewer.text(), "For the catch: 20");
  viewer.resize({46, 21});
  CHECK_HAS(viewer.text(), "46x22");
  CHECK_FALSE(viewer.press('1').has<Submission>());
}

TEST_CASE("a replay steps through each move of a hand, and counts rolls") {
  Game game(setup_of("parchis", "human,medium", "red=0,0,5,20 yellow=0,0,0,43 turn=red"));
  play(game, 4, 5);
  feed(game, Moved{red, 20, 20});
  play(game, 1);
  User user(ReplayScreen(game, {.speed = Speed::instant}));
  for (const char* status : {"roll 1 of 2", "roll 1 of 2", "roll 2 of 2"}) {
    user.send(Key::right);
    CHECK_HAS(user.text(), status);
  }
  user.send(Key::left);
  CHECK(user.screen().playback.game().position() == game.plays()[1].outcome.next);
}

}  // namespace
}  // namespace ludo::test
