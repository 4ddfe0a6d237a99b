// Who rolls next, and how a game ends.
#include "rules/turn.hpp"

#include "support/check.hpp"
#include "support/positions.hpp"

namespace ludo::test {
namespace {

TEST_CASE("the turn passes clockwise over empty seats") {
  CHECK(Turn("kids", "green=0,5 blue=0,0 turn=green", 2).after(5) ==
        "green=0,7 blue=0,0 turn=blue");
}

TEST_CASE("a six rolls again even if it can't be played") {
  CHECK(Turn("classic", "red=53,57,57,57 yellow=0,0,0,0 turn=red", 6).after_passing() ==
        "red=53,57,57,57 yellow=0,0,0,0 turn=red sixes=1");
}

TEST_CASE("a third six moves nothing and ends the turn") {
  const Turn turn("classic", "red=0,0,0,13 yellow=0,0,0,0 turn=red sixes=2", 6);
  CHECK(turn.stuck(13).obstacle == Obstacle::third_six);
  CHECK(turn.after_passing() == "red=0,0,0,13 yellow=0,0,0,0 turn=yellow");
}

TEST_CASE("sixes are not counted where the third is played") {
  CHECK(Turn("brazilian", "red=0,0,0,13 yellow=0,0,0,0 turn=red", 6).after(13) ==
        "red=0,0,0,19 yellow=0,0,0,0 turn=red");
}

TEST_CASE("an extra roll that no six earned resets the count of sixes") {
  CHECK(Turn("mobile", "red=0,0,0,55 yellow=0,0,0,0 turn=red sixes=2", 2).after(55) ==
        "red=0,0,0,57 yellow=0,0,0,0 turn=red");
}

TEST_CASE("a six counts when only its capture earned the extra roll") {
  CHECK(Turn("kids roll_again_on=capture", "red=0,24 yellow=0,4 turn=red", 6).after(24) ==
        "red=0,30 yellow=0,0 turn=red sixes=1");
}

TEST_CASE("moving within home earns no roll") {
  const auto* rules = "italian pawns=2 roll_again_on=goal";
  CHECK(Turn(rules, "red=0,40 yellow=0,0 turn=red", 1).after(40) == "red=0,41 yellow=0,0 turn=red");
  CHECK(Turn(rules, "red=0,41 yellow=0,0 turn=red", 1).after(41) ==
        "red=0,42 yellow=0,0 turn=yellow");
}

TEST_CASE("a Dane with nothing on the board has three tries") {
  CHECK(Turn("danish", "red=0,0,0,57 yellow=0,0,0,0 turn=red", 2).after_passing() ==
        "red=0,0,0,57 yellow=0,0,0,0 turn=red tries=1");
  CHECK(Turn("danish", "red=0,0,0,57 yellow=0,0,0,0 turn=red tries=2", 2).after_passing() ==
        "red=0,0,0,57 yellow=0,0,0,0 turn=yellow");
}

TEST_CASE("a bounce is a move, so there is no second try") {
  CHECK(Turn("danish", "red=0,0,0,55 yellow=0,0,0,0 turn=red", 3).after(55) ==
        "red=0,0,0,56 yellow=0,0,0,0 turn=yellow");
}

TEST_CASE("pawns at home on the small board allow more tries only when packed") {
  const auto* rules = "german entry_tries=3";
  CHECK_HAS(Turn(rules, "red=0,0,43,44 yellow=0,0,0,0 turn=red", 5).after_passing(), "tries=1");
  CHECK_HAS(Turn(rules, "red=0,0,42,44 yellow=0,0,0,0 turn=red", 5).after_passing(), "turn=yellow");
}

TEST_CASE("the first colour home wins, and its six earns nothing") {
  CHECK(Turn("kids", "red=51,57 yellow=0,9 turn=red sixes=1", 6).after(51) ==
        "red=57,57 yellow=0,9 done=red");
}

TEST_CASE("in a quick game the winner's other pawns leave the board") {
  CHECK(Turn("kids pawns_to_win=1", "red=20,56 yellow=0,9 turn=red", 1).after(56) ==
        "red=0,57 yellow=0,9 done=red");
}

TEST_CASE("play goes on until one colour is left") {
  const auto* rules = "classic pawns=1 play_on=yes";
  CHECK(Turn(rules, "red=56 green=3 yellow=56 turn=red", 1).after(56) ==
        "red=57 green=3 yellow=56 turn=green done=red");
  CHECK(Turn(rules, "red=57 green=3 yellow=56 turn=yellow done=red", 1).after(56) ==
        "red=57 green=3 yellow=57 done=red,yellow");
}

TEST_CASE("the first side with both colours home wins") {
  const Turn turn("classic pawns=1 teams=yes",
                  "red=57 green=57 yellow=3 blue=56 turn=blue done=red,green", 1);
  CHECK(winners(turn.rules, turn.position).empty());
  const Outcome outcome = after_move(turn.rules, turn.position, turn.move(56));
  CHECK(outcome.sequel == Sequel::game_over);
  CHECK(winners(turn.rules, outcome.next) == ColourSet{Colour::green, Colour::blue});
}

TEST_CASE("a finished game has no moves, and counts once at any depth") {
  const Turn turn("kids", "red=57,57 yellow=0,9 done=red", 3);
  CHECK(turn.moves.empty());
  CHECK(perft(turn.rules, turn.position, 4) == 1);
}

TEST_CASE("start_out puts one pawn of each colour on its start square") {
  CHECK(to_string(start_position(rules_of("kids"), {Colour::red, Colour::blue}, Colour::blue)) ==
        "red=0,1 blue=0,1 turn=blue");
}

}  // namespace
}  // namespace ludo::test
