#include <map>

#include "base/dice.hpp"
#include "bots/built_in.hpp"
#include "bots/playout.hpp"
#include "bots/protocol.hpp"
#include "rules/standing.hpp"
#include "support/check.hpp"
#include "support/positions.hpp"

namespace ludo::test {
namespace {

Progress choice_of(std::string_view bot, const Turn& turn, std::uint64_t seed = 0) {
  REQUIRE(turn.moves.size() > 1);
  return find_bot(bot)
      ->make()
      ->choose({turn.rules, turn.position, turn.roll, turn.moves, seed})
      .from;
}

TEST_CASE("random picks each move equally often") {
  const Turn turn("classic", "red=0,5,9,20 yellow=0,0,0,0 turn=red", 2);
  std::map<Progress, int> counts;
  for (int index = 0; index < 3000; ++index)
    ++counts[choice_of("random", turn, Dice(1).bot_seed(index))];
  REQUIRE(counts.size() == 3);
  for (const auto& entry : counts) CHECK(std::abs(entry.second - 1000) < 80);
}

TEST_CASE("easy moves its foremost pawn, whatever else is on offer") {
  CHECK(choice_of("easy", Turn("classic", "red=0,0,28,53 yellow=0,0,0,4 turn=red", 2)) == 53);
}

TEST_CASE("easy and medium break a last tie by the larger step") {
  const Turn turn("indian pawns=2", "red=5,20 yellow=0,0 turn=red sixes=1", 3);
  for (const char* name : {"easy", "medium"})
    CHECK((find_bot(name)->make()->choose({turn.rules, turn.position, turn.roll, turn.moves}) ==
           turn.move(20, 6)));
}

TEST_CASE("medium avoids a backfire, even one that captures") {
  CHECK(choice_of("medium", Turn("danish", "red=0,1,1,3 yellow=0,31,38,38 turn=red", 2)) == 1);
}

TEST_CASE("medium captures the most progress") {
  CHECK(choice_of("medium", Turn("classic", "red=0,0,4,28 yellow=0,0,4,32 turn=red", 2)) == 4);
  // Two pawns on 10 are worth more than one on 15.
  CHECK(choice_of("medium", Turn("classic stacking=free",
                                 "red=0,0,34,39 yellow=0,10,10,15 turn=red", 2)) == 34);
}

TEST_CASE("medium captures before it comes out, and comes out before it flees") {
  CHECK(choice_of("medium", Turn("classic", "red=0,0,0,24 yellow=0,0,0,4 turn=red", 6)) == 24);
  CHECK(choice_of("medium", Turn("classic", "red=0,0,0,32 yellow=0,0,0,4 turn=red", 6)) == 0);
}

TEST_CASE("medium moves a threatened pawn before one further on") {
  CHECK(choice_of("medium", Turn("classic", "red=0,0,32,45 yellow=0,0,0,4 turn=red", 1)) == 32);
}

TEST_CASE("medium moves on the ring before the lane, and then its foremost pawn") {
  CHECK(choice_of("medium", Turn("classic", "red=0,5,51,55 yellow=0,0,0,0 turn=red", 2)) == 51);
  CHECK(choice_of("medium", Turn("italian", "red=0,0,5,41 yellow=0,0,0,0 turn=red", 2)) == 5);
}

TEST_CASE("every bot picks a move that it was offered, under any rules") {
  Random random(3);
  for (const BotKind& kind : all_bots()) {
    const auto bot = kind.make();
    const bool slow = kind.name == "expert";
    for (int game = 0; game < 20; ++game) {
      const Rules rules = random_rules(random);
      Position position = start_position(
          rules, {Colour::red, Colour::green, Colour::yellow, Colour::blue}, Colour::red);
      for (int rolls = 0; rolls < (slow ? 30 : 500) && position.turn(); ++rolls) {
        const Roll roll = random_roll(rules, position, random);
        const MoveList moves = legal_moves(rules, position, roll);
        if (moves.empty()) {
          position = after_pass(rules, position, roll).next;
          continue;
        }
        const Move move = moves.size() > 1 ? bot->choose({rules, position, roll, moves, random()})
                                           : moves.front();
        REQUIRE(std::ranges::count(moves, move) == 1);
        position = after_move(rules, position, move).next;
      }
    }
  }
}

TEST_CASE("a playout goes exactly as the public functions would, under any rules") {
  Random random(4);
  const auto bot = random_bot().make();
  for (int game = 0; game < 200; ++game) {
    const Rules rules = random_rules(random);
    INFO(describe(rules));
    const ColourSet seated = random_seats(random, rules);
    Position position = start_position(rules, seated, clockwise(seated).back());
    const Dice dice(game);
    std::size_t rolls = 0;
    std::size_t plays = 0;
    const auto follow = [&](Colour colour, Roll roll, const Move* move) {
      Roll due = no_roll;
      if (position.steps().empty()) {
        const std::size_t first = rules.dice_count * rolls++;
        due = ascending({dice.roll(first), has_two_dice(rules) ? dice.roll(first + 1) : 0});
      }
      REQUIRE((colour == position.turn() && roll == due));
      const MoveList moves = legal_moves(rules, position, roll);
      REQUIRE(moves.empty() == (move == nullptr));
      if (move != nullptr)
        REQUIRE((*move == bot->choose({rules, position, roll, moves, dice.bot_seed(plays)})));
      position =
          (move != nullptr ? after_move(rules, position, *move) : after_pass(rules, position, roll))
              .next;
      ++plays;
      return true;
    };
    const PlayoutResult ending = play_out(
        rules, Position(position), {{bot.get(), bot.get(), bot.get(), bot.get()}}, dice, follow);
    REQUIRE((ending.position == position && ending.rolls == rolls));
    REQUIRE((!position.turn() || rolls == most_rolls));
  }
}

TEST_CASE("hard and expert take a win, also for a team and in a quick game") {
  for (const char* bot : {"hard", "expert"}) {
    CHECK(choice_of(bot, Turn("classic pawns_to_win=1", "red=0,0,28,55 yellow=0,0,4,56 turn=red",
                              2)) == 55);
    CHECK(
        choice_of(
            bot,
            Turn("german teams=true pawns_to_win=2",
                 "red=0,5,40,44 green=0,0,0,37 yellow=0,0,43,44 blue=0,0,0,1 turn=red done=yellow",
                 2)) == 40);
  }
}

TEST_CASE("hard and expert capture a pawn that is about to win") {
  for (const char* bot : {"hard", "expert"}) {
    CHECK(choice_of(bot, Turn("classic", "red=22,40,57,57 yellow=50,57,57,57 turn=red", 2)) == 22);
    CHECK(choice_of(bot, Turn("classic", "red=9,40,57,57 green=50,57,57,57 turn=red", 2)) == 9);
    CHECK(choice_of(bot,
                    Turn("classic play_on=true",
                         "red=22,40,57,57 green=57,57,57,57 yellow=50,57,57,57 turn=red done=green",
                         2)) == 22);
  }
}

TEST_CASE("an answer names a step only where a roll can have several") {
  const auto step_for = [](const Turn& turn, const char* answer) {
    const auto move = read_answer(answer, {turn.rules, turn.position, turn.roll, turn.moves});
    return move ? std::to_string(move->step) : move.error().message;
  };
  const Turn hand("indian pawns=2", "red=5,20 yellow=0,0 turn=red sixes=1", 3);
  CHECK(step_for(hand, R"({"from":20})") == "3");
  CHECK(step_for(hand, R"({"from":20,"step":6.0})") == "6");
  CHECK_HAS(step_for(hand, R"({"from":20,"step":4})"), R"("step" must be 3 or 6)");
  CHECK_HAS(step_for(hand, R"({"from":20,"step":"6"})"), R"("step" must be 3 or 6)");
  CHECK_HAS(step_for(hand, R"({"from":21,"step":6})"), R"("from" must be 5 or 20)");
  CHECK(step_for(Turn("kids", "red=5,20 yellow=0,0 turn=red", 3), R"({"from":5,"step":"a"})") ==
        "3");
}

TEST_CASE("moves as JSON list each captured pawn") {
  const Turn turn("kids stacking=free", "red=0,28 yellow=4,4 turn=red", 2);
  CHECK(
      moves_line(turn.rules, turn.position, turn.roll) ==
      R"({"position":"red=0,28 yellow=4,4 turn=red","roll":2,"moves":[{"from":28,"step":2,"to":30,)"
      R"("next":"red=0,30 yellow=0,0 turn=yellow","captures":[{"colour":"yellow","from":4},)"
      R"({"colour":"yellow","from":4}]}]})");
}

}  // namespace
}  // namespace ludo::test
