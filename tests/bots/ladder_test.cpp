// That these bots too play legally under any rules is tested with the others, in bots_test.cpp.
#include "bots/ladder.hpp"

#include <string>

#include "bots/built_in.hpp"
#include "rules/standing.hpp"
#include "support/check.hpp"
#include "support/duels.hpp"
#include "support/positions.hpp"

namespace ludo::test {
namespace {

std::span<const std::string_view> animals() {
  return ladder_names().first(5);
}

/// In how many of 100 tries the bot moves the pawn on `from`.
int tries_moving(std::string_view name, const Turn& turn, Progress from) {
  REQUIRE(turn.moves.size() > 1);
  const auto bot = find_bot(name)->make();
  int count = 0;
  for (int index = 0; index < 100; ++index) {
    const Choice choice{turn.rules, turn.position, turn.roll, turn.moves, split_mix(1, index)};
    count += bot->choose(choice) == turn.move(from) ? 1 : 0;
  }
  return count;
}

Progress favourite_of(std::string_view name, const Turn& turn) {
  const Choice choice{turn.rules, turn.position, turn.roll, turn.moves};
  const auto liking = [&](const Move& move) { return taste_of(name)(choice, move); };
  const Move favourite = std::ranges::max(turn.moves, {}, liking);
  REQUIRE(std::ranges::count(turn.moves, liking(favourite), liking) == 1);
  return favourite.from;
}

TEST_CASE("the ladder has seven built-in bots, and the first five have a taste and a short blurb") {
  REQUIRE(ladder_names().size() == 7);
  for (const std::string_view name : ladder_names()) REQUIRE(find_bot(name) != nullptr);
  for (const std::string_view name : animals()) {
    CHECK((taste_of(name) != nullptr));
    CHECK(std::string_view(find_bot(name)->blurb).size() <= 28);
  }
  CHECK((taste_of("hard") == nullptr));
}

TEST_CASE("each animal has its own favourite move") {
  const Turn turn("mobile", "red=5,10,28,40 yellow=0,0,0,6 turn=red", 4);
  CHECK(favourite_of("snail", turn) == 5);
  CHECK(favourite_of("hare", turn) == 40);
  CHECK(favourite_of("fox", turn) == 28);
  CHECK(favourite_of("duck", Turn("classic", "red=0,5,20,30 yellow=0,0,0,0 turn=red", 6)) == 0);
  CHECK(favourite_of("duck", Turn("classic", "red=5,20,26,40 yellow=0,0,0,0 turn=red", 4)) == 20);
  CHECK(favourite_of("owl", Turn("mobile", "red=0,3,18,30 yellow=0,0,0,0 turn=red", 4)) == 18);
  CHECK(favourite_of("owl", Turn("classic", "red=0,5,34,45 yellow=0,0,0,4 turn=red", 5)) == 34);
  // A pawn that is home is out of the race.
  CHECK(favourite_of("hare", Turn("german", "red=0,5,20,41 yellow=0,0,0,1 turn=red", 2)) == 20);
}

TEST_CASE("the fox takes a catch, and the snail leaves it") {
  const Turn turn("classic", "red=0,0,28,40 yellow=0,0,0,4 turn=red", 2);
  CHECK(tries_moving("fox", turn, 28) == 100);
  CHECK(tries_moving("snail", turn, 28) == 0);
}

TEST_CASE("in games, each animal follows its taste clearly more often than hard does") {
  const auto hard = hard_bot().make();
  for (const std::string_view name : animals()) {
    INFO(name);
    const auto percent_of = [&](Bot& bot) {
      TasteCounter counter(bot, taste_of(name));
      duel(Rules{}, counter, *hard, 60, 1);
      return counter.percent();
    };
    CHECK(percent_of(*find_bot(name)->make()) > percent_of(*hard) + 8);
  }
}

TEST_CASE("no animal passes over a win, or sends its own pawn back when it need not") {
  for (const std::string_view name : animals()) {
    INFO(name);
    CHECK(tries_moving(name,
                       Turn("classic pawns_to_win=1", "red=0,0,28,55 yellow=0,0,4,56 turn=red", 2),
                       55) == 100);
    CHECK(tries_moving(name, Turn("danish", "red=0,1,1,3 yellow=0,31,38,38 turn=red", 2), 3) == 0);
  }
}

TEST_CASE("an animal's lapses come from the choice's seed alone") {
  Random random(5);
  for (const std::string_view name : animals()) {
    const auto used = find_bot(name)->make();
    for (int game = 0; game < 10; ++game) {
      const Rules rules = random_rules(random);
      const Position start = start_position(
          rules, {Colour::red, Colour::green, Colour::yellow, Colour::blue}, Colour::red);
      const auto ending = [&](Bot* bot) {
        return play_out(rules, start, {{bot, bot, bot, bot}}, Dice(game));
      };
      const PlayoutResult first = ending(used.get());
      const PlayoutResult again = ending(find_bot(name)->make().get());
      CHECK((first.position == again.position && first.rolls == again.rolls));
    }
  }
  const Turn turn("classic", "red=0,0,28,40 yellow=0,0,0,4 turn=red", 2);
  const int catches = tries_moving("hare", turn, 28);
  CHECK((catches > 0 && catches < 100));
}

TEST_CASE("each bot of the ladder beats the one below, also where medium loses to easy") {
  for (const char* text : {"kids", "danish pawns=2", "german finish_jump=false"}) {
    for (std::size_t i = 0; i < animals().size(); ++i) {
      const std::string_view name = ladder_names()[i + 1];
      INFO(std::string(text), " ", name);
      // With two pawns, this step is the smallest, and needs more games to show.
      const int games = name == "hare" && rules_of(text).pawns == 2 ? 3000 : 800;
      const DuelResult result = duel(rules_of(text), *find_bot(name)->make(),
                                     *find_bot(ladder_names()[i])->make(), games, 1);
      CHECK(result.percent() > 50);
      CHECK(result.draws == 0);
    }
    CHECK(duel(rules_of(text), *snail_bot().make(), *random_bot().make(), 800, 1).percent() < 50);
  }
}

}  // namespace
}  // namespace ludo::test
