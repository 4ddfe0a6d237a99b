#include "grid/frame_budget.hpp"

#include "support/check.hpp"

namespace ludo::test {
namespace {

using namespace std::chrono_literals;

constexpr FrameBudget::Time start(1h);

TEST_CASE("only what changed costs bytes") {
  Grid before({80, 24}, false);
  before.put({0, 0}, "unchanged text");
  Grid after = before;
  CHECK(bytes_to_change(before, after, ColourDepth::full) == 0);
  after.put({0, 5}, "ab");
  const std::size_t plain = bytes_to_change(before, after, ColourDepth::full);
  after.put({1, 5}, "b", {.bold = true});
  CHECK((plain > 2 && plain < bytes_to_change(before, after, ColourDepth::full)));
}

TEST_CASE("frames that wait for the budget come to at most 6 KB a second") {
  FrameBudget budget;
  std::size_t sent = 0;
  for (auto now = start; now < start + 10s; now = std::max(now + 1ms, budget.next_frame())) {
    budget.spend(700, {80, 24}, now);
    sent += 700;
  }
  CHECK((sent > 54'000 && sent <= 60'000));
}

TEST_CASE("a whole screen that a person asked for holds up no frame") {
  FrameBudget budget;
  budget.spend(9000, {80, 24}, start);
  CHECK(budget.next_frame() > start + 1s);
  budget.forgive(start);
  CHECK(budget.next_frame() <= start);
}

}  // namespace
}  // namespace ludo::test
