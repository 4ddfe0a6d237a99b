// A match of Empires between bots. As in Ludo's, the threads make no difference to the results.
#pragma once

#include <map>

#include "empires/rules/kinds.hpp"
#include "lab/match.hpp"

namespace ludo::empires {

struct MatchResults {
  Standings standings;
  Per<Victory, std::uint64_t> victories;
  std::vector<std::uint64_t> places;    ///< wins by place in the turn order
  std::map<int, std::uint64_t> rounds;  ///< how many games ended in each

  /// The lower of two, and 0 of none.
  int median_rounds() const;
};

/// Of the plan's setup, only the seed counts, and the seats, which are bots of this game. An error
/// means that no game was played.
Result<MatchResults> run_arena(const ArenaPlan& plan, const ArenaWatcher& watcher);

std::string results_json(const ArenaPlan& plan, const MatchResults& results);

}  // namespace ludo::empires
