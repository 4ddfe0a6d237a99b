#include "coach/hand_line.hpp"

#include <algorithm>
#include <ranges>

namespace ludo {

bool HandLine::leaves(Progress from) const {
  return first.from == from ||
         std::ranges::any_of(rest, [&](const LaterMove& later) { return later.move.from == from; });
}

HandLine line_from(const Rules& rules, const Position& position, const Move& first,
                   const StepChooser& choose) {
  HandLine line{first, {}, {}, {}, after_move(rules, position, first).next};
  for (const Progress pawn : position.pawns(*position.turn())) line.pawns.push_back({pawn, pawn});
  std::iter_swap(line.pawns.begin(),
                 std::ranges::find(line.pawns, first.from, &HandLine::Pawn::from));
  line.pawns.front().to = first.to;
  while (!line.end.steps().empty()) {
    const Move move = choose(line.end, legal_moves(rules, line.end, no_roll), line.place());
    // Of two pawns on one square, the first move's is taken to stay.
    HandLine::Pawn& pawn =
        *std::ranges::find(line.pawns | std::views::reverse, move.from, &HandLine::Pawn::to);
    pawn.to = move.to;
    line.rest.push_back({move, pawn.from});
    for (const Capture& capture : captures(rules, line.end, move))
      line.later_captures.push_back(capture);
    line.end = after_move(rules, line.end, move).next;
  }
  return line;
}

}  // namespace ludo
