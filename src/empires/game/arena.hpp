// A match of Empires between bots. As in Ludo's, the threads make no difference to the results.
#pragma once

#include <functional>
#include <map>

#include "empires/rules/kinds.hpp"
#include "lab/arena.hpp"

namespace ludo::empires {

struct MatchResults {
  Standings standings;
  Per<Victory, std::uint64_t> victories;
  std::vector<std::uint64_t> places;    ///< wins by place in the turn order
  std::map<int, std::uint64_t> rounds;  ///< how many games ended in each

  /// The lower of two, and 0 of none.
  int median_rounds() const;
};

struct Onlooker {
  std::function<void(std::uint64_t games)> hear = [](std::uint64_t) {};
  std::function<bool()> wants_to_stop = [] { return false; };  ///< asked on any thread
};

/// Of the plan's setup, only the seed counts, and the seats, which are bots of this game. An error
/// means that no game was played.
Result<MatchResults> run_match(const ArenaPlan& plan, const Onlooker& onlooker = {});

std::string results_json(const ArenaPlan& plan, const MatchResults& tally);

}  // namespace ludo::empires
