#include "lab/training.hpp"

#include <cmath>

#include "base/files/file.hpp"
#include "bots/net/shipped.hpp"
#include "lab/bench.hpp"
#include "support/check.hpp"
#include "support/positions.hpp"

namespace ludo::test {
namespace {

void finish(Training& training, int threads) {
  while (!training.is_done()) training.run_round(threads);
}

TEST_CASE("a net learns the chances of a game that can be solved") {
  const Rules rules =
      rules_of("italian pawns=1 start_out=true entry_rolls=1,2,3,4,5,6 roll_again_on=none");
  Training training({rules, 2, 6000, 1}, nullptr);
  finish(training, 2);
  const Evaluator evaluator(training.net(), rules);
  const auto chance_in = [&](const char* position) {
    return static_cast<double>(evaluator.chances(position_of(rules, position))[Colour::red]) /
           probability_one;
  };
  // Four rolls in six get either home: (2/3) / (1 - 1/9).
  CHECK(std::abs(chance_in("red=40 yellow=40 turn=red") - 0.75) < 0.08);
  CHECK(chance_in("red=38 yellow=5 turn=red") > 0.9);
  CHECK(chance_in("red=5 yellow=38 turn=red") < 0.1);
}

TEST_CASE("neither threads nor a checkpoint change the net, but the seed does") {
  TrainingPlan plan{rules_of("kids pawns=1 teams=true"), 4, 300, 7};
  SUBCASE("one game") {}
  SUBCASE("all-round") {
    plan.scope = NetScope::all_round;
  }
  SUBCASE("a duel") {
    plan = {rules_of("german pawns=2"), 2, 800, 7, NetScope::duel};
  }
  Training straight(plan, nullptr);
  finish(straight, 1);

  Training first_part(plan, nullptr);
  first_part.run_round(3);
  auto resumed = Training::from_checkpoint(first_part.checkpoint());
  REQUIRE(resumed.has_value());
  CHECK(resumed->games_played() == (plan.scope == NetScope::duel ? 768 : 256));
  finish(*resumed, 2);
  CHECK((resumed->net()->weights == straight.net()->weights));
  CHECK((resumed->net()->training_info ==
         TrainingInfo{plan.rules, plan.players, plan.games, plan.scope}));

  ++plan.seed;
  Training other(plan, nullptr);
  finish(other, 1);
  CHECK((other.net()->weights != straight.net()->weights));
}

TEST_CASE("training can start from a net") {
  const auto start = nearest_net(Rules{}, 2);
  CHECK((Training({Rules{}, 2, 10, 1}, start.get()).net()->weights == start->weights));
}

TEST_CASE("a checkpoint of format 1 goes on") {
  auto training = read_file(TESTS_DIR "/fixtures/v1/kids.net.checkpoint", megabyte)
                      .and_then(Training::from_checkpoint);
  REQUIRE(training.has_value());
  CHECK((training->plan().rules == rules_of("kids")));
  CHECK(training->plan().games == 20);
  CHECK(training->plan().seed == 5);
  finish(*training, 1);
  const Position ahead = position_of(rules_of("kids"), "red=53,57 yellow=0,3 turn=red");
  CHECK(Evaluator(training->net(), rules_of("kids")).chances(ahead)[Colour::red] >
        probability_one / 10 * 9);
}

// It changes with the rules, the dice, a bot or a net, and must be the same on every machine.
TEST_CASE("the signature is the one in the manual") {
  CHECK_HAS(read_file(TESTS_DIR "/../docs/measurements.md", megabyte).value(),
            "`" + behaviour_signature() + "`");
}

}  // namespace
}  // namespace ludo::test
