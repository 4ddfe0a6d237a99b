// Looking ahead over the rolls that may come, within a budget of nodes and never by the clock.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "bots/net/evaluator.hpp"

namespace ludo {

/// A node is a position in which all rolls are tried. One whose hands can end in many ways counts
/// as several.
inline constexpr int node_budget = 5000;

/// A duel has so few pawns that a node takes less time, but for the bonuses of board 68.
inline int full_budget(const Evaluator& evaluator) {
  const bool is_quick =
      evaluator.scope() == NetScope::duel && evaluator.rules().board != Board::ring68;
  return is_quick ? 3 * node_budget / 2 : node_budget;
}

/// About enough for a search's first stage, and for its first two.
constexpr int glance_budget(const Rules& rules) {
  return has_two_dice(rules) ? 200 : 52;
}
constexpr int look_budget(const Rules& rules) {
  return has_two_dice(rules) ? 2000 : 1232;
}

/// `hard` looks ahead only with a duel net. That errs most where one catch can turn the game.
inline int budget_of_hard(const Evaluator& evaluator) {
  if (evaluator.scope() != NetScope::duel) return 0;
  const Rules& rules = evaluator.rules();
  const bool is_sharp = has_hands(rules) || rules.capture_first || rules.capture_goes_home ||
                        pawns_needed(rules) == 1;
  return is_sharp ? look_budget(rules) : 3 * glance_budget(rules);
}

struct RatedMove {
  Move move = {};
  Chances chances = {};
  std::size_t end = 0;  ///< the best end of the hand that the move leaves open, by its rank
};

struct SearchResult {
  /// Each position in which the hand can end, best first. One that was clearly worse is left early,
  /// so its chances are rougher.
  std::vector<Evaluation> ends;
  std::vector<RatedMove> moves;  ///< best first
  int nodes = 0;
};

/// Rates the legal moves of a position, supposing that everyone then plays as the net likes best.
SearchResult search(const Evaluator& evaluator, const Position& position, const MoveList& moves,
                    std::optional<int> budget = std::nullopt);

/// Rates the moves of any step of a hand that was searched, best first. So orders that end alike
/// are rated alike.
std::vector<RatedMove> rate_by_ends(const Rules& rules, const Position& position,
                                    const MoveList& moves, const std::vector<Evaluation>& ends);

}  // namespace ludo
