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
  PlainGame game = ada_to_roll();
  CHECK(game.start().text.ends_with("Ada (Red) to roll.\nroll> "));
  CHECK(game.on_line("  ").submission == Submission{red, RollDie{}});
}

TEST_CASE("at move> a number picks a move, and an empty line the most striking one") {
  PlainGame game = ada_to_roll();
  CHECK(game.on_event(Rolled{red, Roll{3}}).text ==
        "Ada has a 3 to play.\n"
        "  1: reach home, from lane square 3 to home.\n"
        "  2: catch Yellow, from square 20 to square 23.\n"
        "  3: go 3 forward, from square 5 to square 8.\n"
        "  No move from the yard: needs a 6 to come out.\n"
        "Enter plays move 2.\n"
        "move> ");
  CHECK(game.on_line(" 3 ").submission == Submission{red, PickMove{5}});
  CHECK(game.on_line("").submission == Submission{red, PickMove{20}});
}

TEST_CASE("a hand is told step by step, with the printed numbers of board 68") {
  PlainGame game(
      Game(setup_of("parchis", "human:Ada,medium", "red=0,0,5,20 yellow=0,0,0,43 turn=red")));
  game.on_event(Rolled{red, Roll{4}});
  CHECK_HAS(
      game.on_event(Moved{red, 5, 4}).text,
      "Ada rolls 4 and catches Yellow! From square 43 to square 47. That earns a move of 20.\n"
      "Ada plays on. For the catch: 20.\n"
      "  1: go 20 forward, from square 58 to square 10.");
  CHECK(game.on_line("1").submission == Submission{red, PickMove{20, 20}});
  CHECK_HAS(game.on_event(Moved{red, 20, 20}).text, "Ada takes the 20 for the catch and moves on.");
}

TEST_CASE("saved sixes, a closed lane and going round again are told") {
  PlainGame game(
      Game(setup_of("indian pawns=2", "human:Ada,medium", "red=5,49 yellow=0,0 turn=red")));
  CHECK_HAS(game.start().text, "Ada and Yellow must each catch a pawn before going home.");
  game.on_event(Rolled{red, Roll{6}});
  CHECK_HAS(game.on_event(Passed{red}).text, "Ada rolls 6 and saves it. Another roll!");
  CHECK_HAS(game.on_event(Rolled{red, Roll{3}}).text, "Ada rolled 3. To play: 6 and 3.");
  CHECK_HAS(game.on_event(Moved{red, 49, 3}).text,
            "goes round again, since only a catch opens the lane. From square 49 to square 52.");
}

TEST_CASE("undo asks a person, and not a script, if others' turns would go; redo brings all back") {
  Game game(setup_of("classic", "human:Ada,fox", "red=0,0,5,54 yellow=0,0,0,0 turn=red"));
  play(game, 1, 54);
  for (int roll = 0; roll < 3; ++roll) play(game, 4);
  CHECK(PlainGame(game).on_line("undo").submission);
  PlainGame plain(game, {}, Family(), true);
  CHECK_HAS(plain.on_line("undo").text, "That takes back 4 rolls, by Ada and Fox. Type undo again");
  plain.on_line("board");
  CHECK_FALSE(plain.on_line("undo").submission);
  CHECK(plain.on_line("undo").submission);
  plain.on_event(game.undo().value());
  Reply reply = plain.on_line("redo");
  while (const auto again = plain.game().redo()) {
    REQUIRE(reply.next == (plain.game().need() == Need::nothing ? Next::proceed : Next::submit));
    reply = plain.on_event(*again);
  }
  CHECK(reply.text.ends_with("roll> "));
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
  PlainGame game = ada_to_roll();
  CHECK_HAS(game.on_line("Board").text,
            "Ada has 1 on lane square 3, 1 on square 20, 1 on square 5 and 1 in the yard.");
  CHECK_HAS(game.on_line("help").text, "A 6 brings a pawn out of the yard.");
  CHECK(game.on_line("QUIT").next == Next::quit);
  CHECK_HAS(game.on_line("baord").text, "Did you mean board?");
}

TEST_CASE("with a real die the roll is typed at roll>, and an empty line rolls nothing") {
  Setup setup = setup_of("kids", "easy,easy");
  setup.dice = DiceMode::manual;
  PlainGame game{Game(setup)};
  CHECK(game.on_line(" 4").submission == Submission{red, RollDie{Roll{4}}});
  for (const char* line : {"", "7", "x"})
    CHECK(game.on_line(line).text.ends_with("1 to 6, or type help.\nroll> "));
}

TEST_CASE("a typed roll that ended the game can be taken back after resuming") {
  Setup setup = setup_of("kids", "human,easy", "red=56,57 yellow=0,0 turn=red");
  setup.dice = DiceMode::manual;
  Game finished(setup);
  play(finished, 1);
  PlainGame game(finished);
  CHECK(game.start().next == Next::read_line);
  CHECK(game.on_line("undo").submission.value().action == Action(Undo{}));
  CHECK(game.on_line("").next == Next::quit);
}

PlainGame hunted(bool bell = false) {
  return PlainGame(
      Game(setup_of("classic", "human:Ada,medium", "red=0,27,31,53 yellow=0,0,3,12 turn=red")),
      {.bell = bell});
}

TEST_CASE("board says how far each pawn has to go, what threatens it and whom it chases") {
  const std::string text = hunted().on_line("board").text;
  CHECK_HAS(text, "Ada on lane square 2 is 4 squares from home. It is safe there.\n");
  CHECK_HAS(
      text,
      "Ada on square 31 is 26 squares from home. It could be caught by Yellow with a 2. Yellow is 7 ahead.\n");
  CHECK_HAS(text,
            "Ada on square 27 is 30 squares from home. It could be caught by Yellow with a 6.");
}

TEST_CASE("a turn begins with its dangers and the bell, and each move says if it ends in danger") {
  CHECK_HAS(hunted(true).start().text, "\aAda on square 31 could be caught by Yellow with a 2.\n");
  PlainGame game = hunted();
  const std::string moves = game.on_event(Rolled{red, Roll{5}}).text;
  CHECK_HAS(moves, "to square 36. It escapes: no single roll catches it there.\n");
  CHECK_HAS(moves, "to square 32. It could be caught there by Yellow with a 3.\n");
  CHECK(game.on_line("moves").text == moves);
}

TEST_CASE("log tells all since the player's last turn began") {
  Game game(setup_of("kids", "human:Ada,medium", "red=0,5 yellow=0,5 turn=red"));
  for (const int pips : {2, 3, 4, 5}) play(game, pips);
  const std::string log = PlainGame(game).on_line("log").text;
  CHECK(log.starts_with("Ada rolls 4"));
  CHECK_HAS(log, "Yellow rolls 5");
}

TEST_CASE("seat hands a colour over, or says what is wrong") {
  PlainGame game = ada_to_roll();
  CHECK(game.on_line("Seat  YELLOW human:Bo Peep").submission.value().action ==
        Action(UseSeats{read_seats("human:Ada,human:Bo Peep", std::nullopt).value()}));
  CHECK_HAS(game.on_line("seat").text, "The medium bot plays Yellow.");
  CHECK_HAS(game.on_line("seat yellow meduim").text, "did you mean \"medium\"?");
}

TEST_CASE("the last person is warned before leaving the game to the bots") {
  PlainGame game = ada_to_roll();
  CHECK_HAS(game.on_line("seat ada easy").text, "That leaves only bots");
  CHECK(game.on_line("seat red easy").submission);
}

TEST_CASE("a move says when it opens a pawn that stays behind, or saves one") {
  const auto moves_in = [](const char* position) {
    return PlainGame(Game(setup_of("classic", "human,easy", position)))
        .on_event(Rolled{red, Roll{5}})
        .text;
  };
  CHECK_HAS(moves_in("red=0,10,10,30 yellow=0,0,0,33 turn=red"),
            "It leaves the pawn on square 10 open to Yellow with a 3.");
  CHECK_HAS(
      moves_in("red=0,0,5,10 yellow=0,0,0,33 turn=red"),
      "make a blockade, from square 5 to square 10. No single roll then catches the pawn on square 10.");
}

TEST_CASE("board tells walls, safe pawns, followers and stars, and counts as the listener does") {
  const auto board_of = [](const char* rules, const char* position) {
    return PlainGame(Game(setup_of(rules, "human,easy", position))).on_line("board").text;
  };
  const std::string walled = board_of("classic", "red=0,0,0,36 yellow=0,2,14,14 turn=red");
  CHECK_HAS(walled, "Yellow's blockade is 4 ahead and Yellow is 8 behind.");
  CHECK_HAS(walled, "2 on square 14 (your 40)");
  CHECK_HAS(board_of("danish", "red=0,0,0,33 yellow=0,0,0,9 turn=red"),
            "Yellow stands safe 2 ahead. A star is 5 ahead. A safe square is 2 ahead.");
}

}  // namespace
}  // namespace ludo::test
