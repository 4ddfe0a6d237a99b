// The ways to play a hand, with the orders that come to the same position merged.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "ludo/moves.hpp"

namespace ludo {

struct HashOfPosition {
  std::size_t operator()(const Position& position) const noexcept;
};

/// Hears of an end and of the move that led towards it, and returns false to hear no more.
using EndVisitor = std::function<bool(const Move& first, const Position& end)>;

/// Visits each different position in which the hand can end after any one of the moves. The last
/// move is tried first, here and at each later step. A lambda that is passed by std::cref takes no
/// allocation.
void for_each_end(const Rules& rules, const Position& position, std::span<const Move> moves,
                  const EndVisitor& visit);

std::vector<Position> ends_of_hand(const Rules& rules, const Position& position,
                                   std::span<const Move> moves);

/// Whether it matters which of the legal moves is played, and how the hand goes on.
bool is_choice(const Rules& rules, const Position& position, const MoveList& moves);

/// The steps in hand that can't be played after the move, however the hand goes on, if another of
/// the legal moves would lose fewer.
Hand wasted_steps(const Rules& rules, const Position& position, const MoveList& moves,
                  const Move& move);

}  // namespace ludo
