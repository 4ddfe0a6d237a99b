#include "base/dice.hpp"

#include <array>

#include "support/check.hpp"

namespace ludo::test {
namespace {

// Worked out from the formula in docs/architecture.md with OpenSSL's SipHash.
TEST_CASE("a seed gives the same rolls in every version and on every machine") {
  const Dice dice(42);
  std::vector<int> rolls;
  rolls.reserve(24);
  for (int index = 0; index < 24; ++index) rolls.push_back(dice.roll(index));
  CHECK(rolls ==
        std::vector{1, 5, 5, 3, 2, 2, 6, 6, 4, 6, 4, 3, 3, 1, 6, 6, 1, 6, 3, 2, 2, 1, 2, 1});
  CHECK(dice.opening_roll(0) == 4);
  CHECK(dice.lot(4) == 2);
  CHECK(dice.bot_seed(7) == 2950798008579654261U);
  CHECK(dice.seat_seed(2) == 11610497234132837749U);
  CHECK(dice.game_seed(9) == 5070544632599994204U);
}

TEST_CASE("a stream gives the same rolls, and the same bits for bots") {
  const Dice dice(5);
  DiceStream stream(dice);
  for (std::uint64_t index = 0; index < 100; ++index) {
    REQUIRE(stream.roll() == dice.roll(index));
    REQUIRE(stream.bot_seed(index) == dice.bot_seed(index));
  }
}

TEST_CASE("each pair of consecutive rolls is as likely as any other") {
  constexpr int expected = 2000;
  const Dice dice(7);
  std::array<int, 36> counts{};
  for (std::uint64_t pair = 0; pair < counts.size() * expected; ++pair) {
    ++counts.at(((dice.roll(2 * pair) - 1) * 6) + dice.roll((2 * pair) + 1) - 1);
  }
  double chi_squared = 0;
  for (const int count : counts)
    chi_squared += (count - expected) * (count - expected) / double{expected};
  // The 99.9th percentile for 35 degrees of freedom.
  CHECK(chi_squared < 66.6);
}

TEST_CASE("fresh seeds differ") {
  CHECK(fresh_seed() != fresh_seed());
}

}  // namespace
}  // namespace ludo::test
