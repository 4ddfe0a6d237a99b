// How long each bot of Empires takes over a whole turn, among three of its own kind.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <numeric>
#include <vector>

#include <fmt/format.h>

#include "empires/game/game.hpp"

namespace ludo::empires {
namespace {

constexpr Seed games = 200;

/// In milliseconds, the shortest first.
std::vector<double> turn_times(BotLevel level) {
  Seats seats;
  seats.values.fill({Seat::Kind::bot, std::string(word_of(level))});
  std::vector<double> times;
  for (Seed seed = 0; seed < games; ++seed) {
    for (Game game({seats, seed}); game.goes_on_alone();) {
      const Colour mover = game.world().turn.colour;
      const auto start = std::chrono::steady_clock::now();
      while (game.goes_on_alone() && game.world().turn.colour == mover) game.go_on();
      const std::chrono::duration<double, std::milli> time =
          std::chrono::steady_clock::now() - start;
      times.push_back(time.count());
    }
  }
  std::ranges::sort(times);
  return times;
}

}  // namespace
}  // namespace ludo::empires

int main() {
  using namespace ludo::empires;
  try {
    for (const BotLevel level : every<BotLevel>) {
      const auto times = turn_times(level);
      fmt::print("{}: {} turns, mean {:.2f} ms, longest {:.1f} ms\n", word_of(level), times.size(),
                 std::reduce(times.begin(), times.end()) / static_cast<double>(times.size()),
                 times.back());
    }
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
