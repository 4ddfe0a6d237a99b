// The moves on offer, and the pawns that have none, in a player's words.
#pragma once

#include <string>
#include <vector>

#include "game/game.hpp"

namespace ludo {

/// The moves of the roll at hand as players see them listed: the foremost pawn first.
std::vector<Move> listed_moves(const Game& game);

/// A few words: "come out", "catch Green", "go 4 forward".
std::string move_summary(const Game& game, const Move& move);
/// What the move does, in as many whole sentences as fit.
std::string move_details(const Game& game, const Move& move, int columns);

/// The pawns that can't use the roll, the foremost first, without those that have arrived.
std::vector<StuckPawn> listed_stuck_pawns(const Rules& rules, const Position& position, Roll roll);
/// A few words: "needs a 6 to come out".
std::string stuck_reason(const Rules& rules, const Position& position, const StuckPawn& pawn);

/// "1 or 6"
std::string entry_rolls_text(const Rules& rules);

}  // namespace ludo
