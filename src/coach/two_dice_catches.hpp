// The chance of a catch in a turn with two dice, which can go too many ways to try them all.
#pragma once

#include <array>

#include "ludo/moves.hpp"

namespace ludo {

/// For each hunted pawn, the chance of a catch with the moves that are best for catching that pawn.
using Catches = std::array<double, max_pawns>;

/// The hunter is about to roll in `position`, and `prey` are places of `owner`'s pawns.
Catches two_dice_catches(const Rules& rules, const Position& position, Colour owner,
                         const PawnList& prey);

}  // namespace ludo
