// One way to play a whole hand. A pawn's risk is that of the square where the hand leaves it.
#pragma once

#include <functional>
#include <vector>

#include "ludo/moves.hpp"

namespace ludo {

/// A move that is not the first of its hand.
struct LaterMove {
  Move move;
  Progress origin;  ///< where its pawn stood before the first move
};

struct HandLine {
  struct Pawn {
    Progress from;
    Progress to;
  };

  Move first;
  std::vector<LaterMove> rest;
  std::vector<Capture> later_captures;  ///< by all moves but the first
  std::vector<Pawn> pawns;              ///< all of the mover's, with that of the first move first
  Position end;

  /// Whether any of its moves is from that progress.
  bool leaves(Progress from) const;
  bool captures() const { return first.captures() || !later_captures.empty(); }
  /// Where the pawn of the first move ends.
  Progress place() const { return pawns.front().to; }
};

/// Picks one of the moves of a position that has steps in hand, with `place` the first move's pawn.
using StepChooser =
    std::function<Move(const Position& position, const MoveList& moves, Progress place)>;

HandLine line_from(const Rules& rules, const Position& position, const Move& first,
                   const StepChooser& choose);

}  // namespace ludo
