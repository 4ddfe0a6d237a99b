// The moves of every roll, and the ways to play a hand: for whatever looks ahead.
#pragma once

#include <cstddef>
#include <functional>
#include <limits>
#include <span>
#include <vector>

#include "ludo/moves.hpp"

namespace ludo {

/// Calls `visit` for each roll that the position awaits, faster than legal_moves would. A lambda
/// that is passed by std::cref takes no allocation.
void for_each_roll(const Rules& rules, const Position& position,
                   const std::function<void(Roll, const MoveList&)>& visit);

/// The different positions in which the hand can end after any one of the moves, up to `most` of
/// them.
std::vector<Position> ends_of_hand(const Rules& rules, const Position& position,
                                   std::span<const Move> moves,
                                   std::size_t most = std::numeric_limits<std::size_t>::max());

/// Whether it matters which of the legal moves is played, and how the hand goes on.
bool is_choice(const Rules& rules, const Position& position, const MoveList& moves);

}  // namespace ludo
