// A match of Empires between bots. As in Ludo's arena, threads make no difference to the results.
#pragma once

#include <map>

#include "empires/rules/kinds.hpp"
#include "lab/match.hpp"

namespace ludo::empires {

struct MatchResults {
  Standings standings;
  Per<Victory, std::uint64_t> victories;
  std::vector<std::uint64_t> places;  ///< wins by place in the turn order
  Per<Civilisation, std::uint64_t> games_as = {};
  Per<Civilisation, std::uint64_t> wins_as = {};
  std::map<int, std::uint64_t> rounds;  ///< how many games ended in each round

  /// The lower of two middle values, and 0 if no game was played.
  int median_rounds() const;
};

/// Of the plan's setup, only the seed and the seats count, and the seats must be bots of Empires.
/// An error means that no game was played.
Result<MatchResults> run_arena(const ArenaPlan& plan, const ArenaWatcher& watcher);

std::string results_json(const ArenaPlan& plan, const MatchResults& results);

}  // namespace ludo::empires
