// Looking ahead over the rolls that may come, within a budget of nodes and never by the clock.
#pragma once

#include <vector>

#include "bots/net/evaluator.hpp"

namespace ludo {

/// A node is a position in which all six rolls are tried.
inline constexpr int node_budget = 5000;

/// glance_budget is just enough for a search's first stage, and look_budget for its first two.
inline constexpr int glance_budget = 52;
inline constexpr int look_budget = 1232;

struct RatedMove {
  Move move = {};
  Chances chances = {};
};

struct SearchResult {
  /// Best first. A move that was clearly worse is left early, so its chances are rougher.
  std::vector<RatedMove> moves;
  int nodes = 0;
};

/// Rates the legal moves of a position, supposing that everyone then plays as the net likes best.
SearchResult search(const Evaluator& evaluator, const Position& position, const MoveList& moves,
                    int budget = node_budget);

}  // namespace ludo
