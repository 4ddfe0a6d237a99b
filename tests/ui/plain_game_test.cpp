#include "ui/plain/plain_game.hpp"

#include "support/check.hpp"
#include "support/games.hpp"

namespace ludo::test {
namespace {

using enum Colour;
using Next = Reply::Next;

PlainGame ada_to_roll() {
  return PlainGame(
      Game(setup_of("classic", "human:Ada,medium", "red=0,5,20,54 yellow=0,0,8,49 turn=red")));
}

TEST_CASE("at roll> an empty line rolls") {
  const PlainGame game = ada_to_roll();
  CHECK(game.start().text.ends_with("Ada (Red) to roll.\nroll> "));
  CHECK(game.on_line("  ").submission == Submission{red, RollDie{}});
}

TEST_CASE("at move> a number picks a move, and an empty line the first") {
  PlainGame game = ada_to_roll();
  CHECK(game.on_event(Rolled{red, Roll{3}}).text ==
        "Ada has a 3 to play.\n"
        "  1: reach home, from lane square 3 to home.\n"
        "  2: catch Yellow, from square 20 to square 23.\n"
        "  3: go 3 forward, from square 5 to square 8.\n"
        "  No move from the yard: needs a 6 to come out.\n"
        "move> ");
  CHECK(game.on_line(" 3 ").submission == Submission{red, PickMove{5}});
  CHECK(game.on_line("").submission == Submission{red, PickMove{54}});
}

TEST_CASE("a pawn picked as 9, -1 or x gets a short message, and so does rolling again") {
  PlainGame game = ada_to_roll();
  game.on_event(Rolled{red, Roll{3}});
  for (const char* line : {"9", "-1", "x", "0", "4294967297", "roll"}) {
    const Reply reply = game.on_line(line);
    CHECK(reply.next == Next::read_line);
    CHECK(reply.text.ends_with("Type a number from 1 to 3, or help.\nmove> "));
  }
}

TEST_CASE("a forced move asks nothing") {
  PlainGame game(Game(setup_of("kids", "human,medium", "red=0,5 yellow=0,0 turn=red")));
  CHECK(game.on_event(Rolled{red, Roll{3}}).next == Next::proceed);
}

TEST_CASE("board, help and quit do what they say") {
  const PlainGame game = ada_to_roll();
  CHECK_HAS(game.on_line("Board").text,
            "Ada has 1 on lane square 3, 1 on square 20, 1 on square 5 and 1 in the yard.");
  CHECK_HAS(game.on_line("help").text, "A 6 brings a pawn out of the yard.");
  CHECK(game.on_line("QUIT").next == Next::quit);
  CHECK_HAS(game.on_line("baord").text, "Did you mean board?");
}

TEST_CASE("with a real die the roll is typed at roll>, and an empty line rolls nothing") {
  Setup setup = setup_of("kids", "easy,easy");
  setup.dice = DiceMode::manual;
  const PlainGame game{Game(setup)};
  CHECK(game.on_line(" 4").submission == Submission{red, RollDie{Roll{4}}});
  for (const char* line : {"", "7", "x"})
    CHECK(game.on_line(line).text.ends_with("1 to 6, or type help.\nroll> "));
}

TEST_CASE("a typed roll that ended the game can be taken back after resuming") {
  Setup setup = setup_of("kids", "human,easy", "red=56,57 yellow=0,0 turn=red");
  setup.dice = DiceMode::manual;
  Game finished(setup);
  play(finished, 1);
  const PlainGame game(finished);
  CHECK(game.start().next == Next::read_line);
  CHECK(game.on_line("undo").submission.value().action == Action(Undo{}));
  CHECK(game.on_line("").next == Next::quit);
}

}  // namespace
}  // namespace ludo::test
