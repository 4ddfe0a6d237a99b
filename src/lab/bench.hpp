// The speed of the rules, the nets and the search, and a signature of how they all behave.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace ludo {

struct ForwardSpeed {
  std::string name;
  double per_second;
};

struct BenchFigures {
  double rolls_per_second = 0;         ///< four `random` seats in the arena, on one thread
  double evaluations_per_second = 0;   ///< from a position to its chances
  std::vector<ForwardSpeed> forwards;  ///< the net alone; the code in use first, scalar last
  bool forwards_agree = true;
  double expert_median_ms = 0;
  double expert_p99_ms = 0;
  double expert_longest_ms = 0;
  std::string signature;
};

/// `on_progress` hears how many parts are done, and of how many.
BenchFigures run_bench(const std::function<void(int, int)>& on_progress);

/// A hash of every roll and move in seeded games of the built-in bots, with each built-in net.
std::string behaviour_signature();

std::string bench_text(const BenchFigures& figures);
std::string bench_json(const BenchFigures& figures);

}  // namespace ludo
