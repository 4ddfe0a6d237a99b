// What the rules make of a square, and of the pawns on it.
#pragma once

#include <cstdint>
#include <optional>

#include "ludo/moves.hpp"

namespace ludo {

/// is_safe_square and is_star_square take any colour's progress: the marks repeat in each quarter.
bool is_safe_square(const Rules& rules, Progress progress);
bool is_star_square(const Rules& rules, Progress progress);

/// How many seats clockwise it is from one colour to another: 0 to 3.
constexpr int seats_between(Colour from, Colour to) {
  return (static_cast<int>(to) - static_cast<int>(from)) & 3;
}

/// The colour that many seats clockwise.
constexpr Colour colour_after(Colour colour, int seats) {
  return static_cast<Colour>((static_cast<int>(colour) + seats) & 3);
}

/// The progress at which `other` stands on the ring square of `colour`'s `progress`, if its path
/// leads there.
constexpr std::optional<Progress> as_progress_of(const Track& track, Colour other, Colour colour,
                                                 Progress progress) {
  if (!track.on_ring(progress)) return std::nullopt;
  Progress theirs = progress - (seats_between(colour, other) * track.quarter());
  if (theirs < start_square) theirs += track.squares;
  return track.on_ring(theirs) ? std::optional(theirs) : std::nullopt;
}

/// Six steps, a jump and a backfire at the most.
using Path = SmallList<Progress, 8>;

/// Each place that the pawn visits after leaving `move.from`, ending with `move.to`.
Path path_of(const Rules& rules, const Move& move);

/// What keeps a colour's pawns on a ring square from being captured.
enum class Shelter : std::uint8_t { none, blockade, safe_square, own_start, pair };

Shelter shelter_of(const Rules& rules, const Position& position, Colour colour, Progress progress);

/// Whether a pawn is on the ring without shelter, one to six squares ahead of an opponent whose
/// path reaches it. Blockades in between, stars and compulsion are ignored.
bool is_threatened(const Rules& rules, const Position& position, Colour colour, Progress progress);

}  // namespace ludo
