// The chance that a pawn is caught before its owner's next turn. docs/coach.md has the assumptions.
#pragma once

#include <array>
#include <utility>
#include <vector>

#include "ludo/moves.hpp"

namespace ludo {

/// A risk below this counts as out of reach.
inline constexpr double least_risk = 0.01;

struct Risk {
  double chance = 0;
  PerColour<double> from = {};  ///< the chance of a catch by each opponent

  /// The opponents that have a real part in the risk.
  ColourSet hunters() const;
};

/// The risks of all the pawns of one colour. If it is that colour's turn, the turn is taken to end
/// with nothing moved.
class Risks {
public:
  Risks(const Rules& rules, const Position& position, Colour owner);

  /// The risk is zero where the colour has no pawn.
  Risk at(Progress progress) const;
  /// Each place that is in reach, the foremost first.
  std::vector<std::pair<Progress, Risk>> in_reach() const;

private:
  PawnList pawns_;
  std::array<Risk, max_pawns> risks_;
};

/// The risk to the moved pawn where a legal move ends, or further on if no other pawn can take
/// the steps that are left.
Risk risk_after(const Rules& rules, const Position& position, const Move& move);

}  // namespace ludo
