// The rule that the two pawns of a blockade, once parted, may not meet again in the same roll.
#pragma once

#include <optional>
#include <string>

#include "ludo/moves.hpp"
#include "rules/dice_faces.hpp"

namespace ludo {

constexpr bool parts_blockades(const Rules& rules) {
  return has_two_dice(rules) && rules.board == Board::ring68 &&
         rules.stacking == Stacking::blockade;
}

/// As a position has it: "9:12".
std::string parted_text(PartedPair pair);

/// How many of the pairs' pawns stand on that progress.
int parted_pawns_at(const PartedList& pairs, Progress progress);

/// The square on which a move from `from` may not end, since the other pawn of its pair is there.
std::optional<Progress> barred_square(const Position& position, Progress from);

/// The pairs after the move, which is yet to be played. At a roll, they are the mover's blockades.
PartedList parted_after(const Rules& rules, const Position& position, const Move& move);

}  // namespace ludo
