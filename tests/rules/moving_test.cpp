// How pawns move, meet and are stopped.
#include "rules/squares.hpp"
#include "support/check.hpp"
#include "support/positions.hpp"

namespace ludo::test {
namespace {

using enum Obstacle;

TEST_CASE("only an entry roll brings a pawn out, onto its start square") {
  const auto* position = "red=0,0,0,0 yellow=0,0,0,0 turn=red";
  CHECK(Turn("classic", position, 6).move(0).to == 1);
  CHECK(Turn("classic", position, 1).stuck(0).obstacle == needs_entry_roll);
  CHECK(Turn("brazilian", position, 1).move(0).to == 1);
}

TEST_CASE("two pawns on a square give one move, which moves one of them") {
  const Turn turn("classic", "red=0,0,7,7 yellow=0,0,0,0 turn=red", 2);
  CHECK(turn.origins() == std::vector{7});
  CHECK(turn.after(7) == "red=0,0,7,9 yellow=0,0,0,0 turn=yellow");
}

TEST_CASE("landing on an opponent sends it to its yard") {
  const Turn turn("classic", "red=0,0,0,28 yellow=0,0,0,4 turn=red", 2);
  CHECK(turn.after(28) == "red=0,0,0,30 yellow=0,0,0,0 turn=yellow");
  const auto caught = captures(turn.rules, turn.position, turn.move(28));
  REQUIRE(caught.size() == 1);
  CHECK(caught.front() == Capture{Colour::yellow, 4});
}

TEST_CASE("a pair that is merely allowed is captured whole") {
  const Turn turn("classic stacking=free", "red=0,0,0,28 yellow=0,0,4,4 turn=red", 2);
  CHECK(captures(turn.rules, turn.position, turn.move(28)).size() == 2);
}

TEST_CASE("a pawn in its lane is never captured") {
  const Turn turn("danish", "red=0,0,0,20 yellow=0,0,0,52 turn=red", 6);
  CHECK(turn.after(20) == "red=0,0,0,26 yellow=0,0,0,52 turn=red");
}

TEST_CASE("a pawn entering its lane does not meet the square before its start") {
  const Turn turn("classic", "red=0,0,0,50 yellow=0,0,26,26 turn=red", 2);
  CHECK(turn.after(50) == "red=0,0,0,52 yellow=0,0,26,26 turn=yellow");
}

TEST_CASE("a blockade can't be passed or landed on") {
  const auto* position = "red=0,0,0,28 yellow=0,0,4,4 turn=red";
  CHECK(Turn("classic", position, 1).origins() == std::vector{28});
  CHECK(Turn("classic", position, 2).stuck(28) ==
        StuckPawn{28, blockade_on_target, Colour::yellow});
  CHECK(Turn("classic", position, 3).stuck(28) ==
        StuckPawn{28, blockade_in_the_way, Colour::yellow});
}

TEST_CASE("a blockade lets its owner by") {
  CHECK(Turn("classic", "red=0,3,5,5 yellow=0,0,0,0 turn=red", 4).origins() == std::vector{3, 5});
}

TEST_CASE("an Italian pair stops its owner too") {
  CHECK(Turn("italian", "red=0,3,5,5 yellow=0,0,0,0 turn=red", 4).origins() == std::vector{5});
}

TEST_CASE("an Italian square holds two pawns, and a start square one") {
  CHECK(Turn("italian", "red=0,3,5,5 yellow=0,0,0,0 turn=red", 2).stuck(3).obstacle == stack_full);
  CHECK(Turn("italian", "red=0,0,9,11 yellow=0,0,0,0 turn=red", 2).stuck(9).obstacle ==
        no_stacking_on_start);
}

TEST_CASE("German pawns never share a square") {
  CHECK(Turn("german", "red=0,0,3,5 yellow=0,0,0,0 turn=red", 2).stuck(3).obstacle == no_stacking);
}

TEST_CASE("two colours share a safe square, and nobody is captured") {
  const Turn turn("mobile", "red=0,0,0,33 yellow=0,0,0,9 turn=red", 2);
  CHECK(turn.after(33) == "red=0,0,0,35 yellow=0,0,0,9 turn=yellow");
}

TEST_CASE("sharing with a protected pair still captures a single pawn there") {
  const Turn turn("mobile", "red=0,0,0,28 green=0,0,0,17 yellow=0,0,4,4 turn=red", 2);
  CHECK(turn.after(28) == "red=0,0,0,30 green=0,0,0,0 yellow=0,0,4,4 turn=red");
}

TEST_CASE("landing on a protected opponent may be forbidden") {
  const Turn turn("mobile on_protected=forbid", "red=0,0,0,33 yellow=0,0,0,9 turn=red", 2);
  CHECK(turn.stuck(33) == StuckPawn{33, protected_opponent, Colour::yellow});
}

TEST_CASE("in Denmark it backfires") {
  const Turn turn("danish", "red=0,0,0,33 yellow=0,0,0,9 turn=red", 2);
  CHECK(turn.move(33).backfired());
  CHECK(turn.after(33) == "red=0,0,0,0 yellow=0,0,0,9 turn=yellow");
}

TEST_CASE("a start square protects its own colour only") {
  CHECK(Turn("danish", "red=0,0,0,26 yellow=0,0,0,1 turn=red", 1).move(26).backfired());
  CHECK(Turn("danish", "red=0,0,0,0 yellow=0,0,0,27 turn=red", 6).move(0).captures());
}

TEST_CASE("a star jumps to the next, capturing on both") {
  const Turn turn("danish", "red=0,0,0,3 yellow=0,0,31,38 turn=red", 2);
  CHECK(turn.after(3) == "red=0,0,0,12 yellow=0,0,0,0 turn=yellow");
}

TEST_CASE("the last star jumps to the goal") {
  CHECK(Turn("danish", "red=0,0,0,50 yellow=0,0,0,0 turn=red", 1).move(50).to == 57);
}

TEST_CASE("a capture on the first star stands though the second backfires") {
  const Turn turn("danish", "red=0,0,0,3 yellow=0,31,38,38 turn=red", 2);
  CHECK(turn.after(3) == "red=0,0,0,0 yellow=0,0,38,38 turn=yellow");
}

TEST_CASE("a jump is illegal if its second landing is") {
  const Turn turn("classic star_squares=5", "red=0,0,0,3 yellow=0,0,44,44 turn=red", 2);
  CHECK(turn.stuck(3).obstacle == blockade_on_target);
}

TEST_CASE("home needs the exact roll") {
  const Turn turn("classic", "red=0,0,0,55 yellow=0,0,0,0 turn=red", 4);
  CHECK(turn.stuck(55).obstacle == overshoots);
  CHECK(turn.after_passing() == "red=0,0,0,55 yellow=0,0,0,0 turn=yellow");
}

TEST_CASE("a bounce may end where it began") {
  const Move move = Turn("brazilian", "red=0,0,0,55 yellow=0,0,0,0 turn=red", 4).move(55);
  CHECK(move.bounced);
  CHECK(move.to == 55);
}

TEST_CASE("the small board's home takes one pawn a square") {
  const auto* position = "red=0,39,42,44 yellow=0,0,0,0 turn=red";
  CHECK(Turn("italian", position, 3).stuck(39).obstacle == home_square_taken);
  CHECK(Turn("italian", position, 3).stuck(44).obstacle == at_the_end);
  CHECK(Turn("italian", position, 4).move(39).to == 43);
  CHECK(Turn("italian finish_jump=no", position, 4).stuck(39).obstacle == home_pawn_in_the_way);
}

TEST_CASE("a German clears the start square first, then comes out") {
  const Turn crowded("german", "red=0,0,1,20 yellow=0,0,0,0 turn=red", 6);
  CHECK(crowded.origins() == std::vector{1});
  CHECK(crowded.stuck(20).obstacle == must_clear_start);
  const Turn clear("german", "red=0,0,2,20 yellow=0,0,0,0 turn=red", 6);
  CHECK(clear.origins() == std::vector{0});
  CHECK(clear.stuck(20).obstacle == must_enter);
}

TEST_CASE("with an empty yard the start square need not be cleared") {
  CHECK(Turn("german pawns=2", "red=1,20 yellow=0,0 turn=red", 3).origins() == std::vector{1, 20});
}

TEST_CASE("a compulsory capture leaves no other move") {
  const Turn turn("classic must_capture=yes", "red=0,0,5,28 yellow=0,0,0,4 turn=red", 2);
  CHECK(turn.origins() == std::vector{28});
  CHECK(turn.stuck(5).obstacle == must_capture);
}

TEST_CASE("partners neither capture nor block each other") {
  const auto* position = "red=0,0,0,28 green=0,0,0,0 yellow=0,0,4,4 blue=0,0,0,0 turn=red";
  CHECK_FALSE(Turn("classic teams=yes", position, 2).move(28).captures());
  CHECK(Turn("classic teams=yes", position, 3).origins() == std::vector{28});
}

TEST_CASE("a pawn is threatened from one to six squares behind") {
  const auto threatened = [](const char* rules, const char* position, Progress pawn) {
    const Turn turn(rules, position, 1);
    return is_threatened(turn.rules, turn.position, Colour::red, pawn);
  };
  CHECK(threatened("classic", "red=0,0,0,34 yellow=0,0,0,2 turn=red", 34));
  CHECK_FALSE(threatened("classic", "red=0,0,0,35 yellow=0,0,0,2 turn=red", 35));
  // From the yard, in a blockade, on a safe square, and past the opponent's turn into its lane.
  CHECK_FALSE(threatened("classic", "red=0,0,0,27 yellow=0,0,0,0 turn=red", 27));
  CHECK_FALSE(threatened("classic", "red=0,0,34,34 yellow=0,0,0,2 turn=red", 34));
  CHECK_FALSE(threatened("mobile", "red=0,0,0,35 yellow=0,0,0,5 turn=red", 35));
  CHECK_FALSE(threatened("classic", "red=0,0,0,26 yellow=0,0,0,50 turn=red", 26));
  // Across the square that red itself never visits.
  CHECK(threatened("classic", "red=0,0,0,2 yellow=0,0,0,26 turn=red", 2));
}

}  // namespace
}  // namespace ludo::test
