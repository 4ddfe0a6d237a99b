// The legal moves, and the pawns that have none, in a player's words.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "game/model/game.hpp"

namespace ludo {

/// The moves of the roll at hand as players see them listed: the foremost pawn first.
std::vector<Move> listed_moves(const Game& game);
std::size_t listed_index(const Game& game, const Move& move);

/// The places of the pawns that can move, the foremost first.
std::vector<Progress> listed_pawns(const Game& game);
/// The index among those of the move's pawn. The full screen numbers moves by it.
std::size_t pawn_index(const Game& game, const Move& move);

/// The steps that the move would lose, and another would keep.
Hand waste_of(const Game& game, const Move& move);
/// The listed move that is highlighted at first: a catch, a homecoming or a pawn that comes out
/// before a plain step. It goes by what anyone sees, and is no hint.
/// With `pawn`, it is one of that pawn's moves.
std::size_t most_striking_move(const Game& game, std::optional<Progress> pawn = std::nullopt);

struct MoveName {
  std::string phrase;         ///< "come out", "catch Green", "go 4 forward"
  std::string word;           ///< "out", "catch", "+4"
  std::string deed = phrase;  ///< the phrase, without any word on which pawn it is for

  friend bool operator==(const MoveName&, const MoveName&) = default;
};

/// If the hand has steps of several lengths, the name says which is used.
MoveName move_name(const Game& game, const Move& move);
/// For several moves of one pawn: "go 6 or 3 forward", "catch Green (3) or +6".
MoveName name_of_steps(const Game& game, std::span<const Move> moves);
/// Where two phrases would be the same, each says which pawn it is for.
std::vector<MoveName> listed_move_names(const Game& game);
/// For where the board is not in sight: "go 1 forward, back pawn".
std::string phrase_with_pawn(const Game& game, const Move& move);
/// What the move does, in as many whole sentences as fit.
std::string move_details(const Game& game, const Move& move, int columns);

/// The pawns that can't use the roll, the foremost first, without those that have arrived.
std::vector<StuckPawn> listed_stuck_pawns(const Rules& rules, const Position& position, Roll roll);
/// A few words: "needs a 6 to come out".
std::string stuck_reason(const Rules& rules, const Position& position, const StuckPawn& pawn);

/// The reason, after a word on which pawn it is: "in the yard: needs a 6".
std::string tell_stuck_pawn(const Rules& rules, const Position& position, const StuckPawn& pawn);

/// "1 or 6"
std::string entry_rolls_text(const Rules& rules);

}  // namespace ludo
