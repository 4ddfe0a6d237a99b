// Winning chances and ranked moves, from the net and the search of `expert`.
#pragma once

#include <optional>
#include <vector>

#include "bots/net/evaluators.hpp"
#include "bots/net/search.hpp"
#include "coach/edges.hpp"

namespace ludo {

/// Each colour's chance from 0 to 1, if everyone plays well. Partners have equal chances. Where
/// play goes on after a win, they are the chances to finish next.
using WinChances = PerColour<double>;

inline double share_of(Probability chance) {
  return static_cast<double>(chance) / probability_one;
}

/// What a roll did to the chances, before anyone chose a move.
struct RollWorth {
  WinChances before;
  WinChances luck;  ///< over all rolls, it adds up to zero; a step in hand has none
};

/// A loss of winning chance below this is within what the coach may be wrong by.
inline constexpr double least_real_loss = 0.005;
inline constexpr double least_mistake = 0.015;
inline constexpr double least_blunder = 0.03;

struct Advice {
  Move move;
  double win;
  double loss;  ///< of winning chance, against the best move
  double risk;  ///< of being caught where the pawn ends, after `rest`
  Reasons reasons;
  std::vector<LaterMove> rest;     ///< the best way to play the steps that the move leaves
  std::size_t end;                 ///< moves whose `rest` ends in the same position have the same
  Edges edges = {};                ///< of the best over the runner-up, unless its reasons tell them
  std::optional<Edge> lacks = {};  ///< the best move's edge over this, if no drawback tells it

  /// For where the best move is explained beside it.
  Advice alone() const {
    Advice copy = *this;
    copy.lacks.reset();
    return copy;
  }
};

struct Hint {
  std::vector<Advice> moves;  ///< best first

  /// The move must be legal.
  std::size_t rank_of(const Move& move) const;
  const Advice& on(const Move& move) const { return moves[rank_of(move)]; }
  /// The best move that leads to another end than the first does; null if none does.
  const Advice* runner_up() const;
  /// Whether the advised move is one of several that are about as good as the best.
  bool is_about_equal(const Advice& advice) const;
};

class Coach {
public:
  explicit Coach(const Rules& rules);

  const Rules& rules() const { return evaluators_.rules(); }
  const Evaluator& evaluator_of(const Position& position) const { return evaluators_.of(position); }

  /// Whether chances were measured to be far off in games like that position's. It may be over.
  bool is_rough(const Position& position) const;

  /// Before a roll, or with `roll` still to be played. No Coach method takes a game that is over.
  WinChances chances(const Position& position, std::optional<Roll> roll = std::nullopt) const;
  RollWorth weigh(const Position& position, Roll roll) const;
  /// The moves as `expert` rates them. For a pass, the hint has no moves.
  Hint hint(const Position& position, Roll roll) const;

private:
  Evaluators evaluators_;
  bool has_wild_rules_;
};

}  // namespace ludo
