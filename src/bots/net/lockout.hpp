// A colour that needs a catch can sit on its opponents' start squares and go round for ever. A net
// sees only the lead in that, and not that there is no way to win from there.
#pragma once

#include <span>

#include "ludo/moves.hpp"

namespace ludo {

/// All the moves, or only those that leave an opponent's start square: if the colour on turn needs
/// a catch, has another pawn in ambush there, and no opponent can get anywhere.
MoveList moves_without_lockout(const Rules& rules, const Position& position,
                               std::span<const Move> moves);

}  // namespace ludo
