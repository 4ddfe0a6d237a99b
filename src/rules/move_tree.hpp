// The moves of every roll, for whatever looks ahead.
#pragma once

#include <functional>

#include "ludo/moves.hpp"

namespace ludo {

/// Calls `visit` for each roll that the position awaits, faster than legal_moves would. A lambda
/// that is passed by std::cref takes no allocation.
void for_each_roll(const Rules& rules, const Position& position,
                   const std::function<void(Roll, const MoveList&)>& visit);

}  // namespace ludo
