// What the rules make of a square, and of the pawns on it.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "ludo/moves.hpp"

namespace ludo {

/// Like track_of, but by one lookup, for the loops that play millions of rolls.
inline const Track& track_for(const Rules& rules) {
  static constexpr std::array tracks{track_of(all_boards[0]), track_of(all_boards[1]),
                                     track_of(all_boards[2])};
  return tracks[static_cast<std::size_t>(rules.board)];
}

/// The most pawns on a ring or lane square of board 68.
inline constexpr int narrow_square = 2;

/// Whether a shared progress is one of the squares given for the first quarter, or repeats one.
constexpr bool in_any_quarter(const Track& track, SmallSet<int> squares, Progress progress) {
  if (squares.empty() || !track.is_shared(progress)) return false;
  int square = progress == behind_start ? track.quarter() : progress;
  square -= square > 2 * track.quarter() ? 2 * track.quarter() : 0;
  return squares.contains(square > track.quarter() ? square - track.quarter() : square);
}

/// These three take any colour's progress, since the marks repeat in each quarter.
constexpr bool is_start_square(const Track& track, Progress progress) {
  return in_any_quarter(track, {start_square}, progress);
}
constexpr bool is_safe_square(const Rules& rules, Progress progress) {
  return in_any_quarter(track_of(rules.board), rules.safe_squares, progress);
}
constexpr bool is_star_square(const Rules& rules, Progress progress) {
  return in_any_quarter(track_of(rules.board), rules.star_squares, progress);
}

/// Whether a lone pawn is protected on that progress of its own.
constexpr bool is_safe_for_owner(const Rules& rules, Progress progress) {
  return is_safe_square(rules, progress) || (rules.own_start_safe && progress == start_square);
}

/// Whether the colour passes its lane by, since it has yet to capture.
inline bool goes_round_again(const Rules& rules, const Position& position, Colour colour) {
  return rules.capture_first && !position.caught().contains(colour);
}

/// The progress of a pawn that goes round again, and has come that many squares from
/// `behind_start`.
constexpr Progress round_the_ring(const Track& track, int squares) {
  if (squares == track.squares) return behind_start;
  return squares > track.squares ? squares - track.squares : squares;
}

/// Where a pawn that is out gets to by walking that far, with no regard for the end of its path.
constexpr Progress walk_from(const Track& track, Progress from, int squares, bool goes_round) {
  const int sum = (from == behind_start ? 0 : from) + squares;
  return goes_round && from <= track.ring_end ? round_the_ring(track, sum) : sum;
}

/// How many seats on it is from one colour to another: 0 to 3.
constexpr int seats_between(Colour from, Colour to) {
  return (static_cast<int>(to) - static_cast<int>(from)) & 3;
}

/// The colour that many seats on.
constexpr Colour colour_after(Colour colour, int seats) {
  return static_cast<Colour>((static_cast<int>(colour) + seats) & 3);
}

/// The progress at which `other` stands on the ring square of `colour`'s `progress`, if a pawn of
/// `other` can ever be there. That may be `behind_start`, which takes going round again.
constexpr std::optional<Progress> as_progress_of(const Track& track, Colour other, Colour colour,
                                                 Progress progress) {
  if (!track.is_shared(progress)) return std::nullopt;
  Progress theirs =
      (progress == behind_start ? 0 : progress) - (seats_between(colour, other) * track.quarter());
  if (theirs < start_square) theirs += track.squares;
  if (track.on_ring(theirs)) return theirs;
  return track.ring_end + 1 == track.squares ? std::optional(behind_start) : std::nullopt;
}

/// How many squares a pawn on the ring must walk to a shared progress, if its path leads there.
constexpr std::optional<int> squares_between(const Track& track, Progress from, Progress to,
                                             bool goes_round) {
  if (!track.is_shared(from) || from == to) return std::nullopt;
  const int squares = std::max(to, 0) - std::max(from, 0);
  if (squares > 0) return squares;
  return goes_round ? std::optional(squares + track.squares) : std::nullopt;
}

/// How far a pawn has come from its yard. One that went round again has gained nothing by that.
constexpr int squares_gone(Progress progress) {
  return progress == behind_start ? start_square : progress;
}

/// The shortest way home for a pawn that is out, once its colour may go there.
constexpr int squares_to_home(const Track& track, Progress progress) {
  return track.home - std::max(progress, 0);
}

/// The number that board 68 has printed on a ring square, which is counted from 0 at red's start.
constexpr int printed_number(int ring_square) {
  constexpr int reds_start = 39;
  return ((ring_square + reds_start - 1) % track_of(Board::ring68).squares) + 1;
}

/// Whether the move takes a pawn from the ring into its lane, or on to home.
constexpr bool leaves_ring(const Track& track, const Move& move) {
  return track.is_shared(move.from) && move.to > track.ring_end;
}

/// The longest step, a jump and a backfire at the most.
using Path = SmallList<Progress, step_lengths.back() + 2>;

/// Each place that the pawn visits after leaving `move.from`, ending with `move.to`.
Path path_of(const Rules& rules, const Move& move);

/// Whether the move took the pawn past its lane, and on round the ring.
bool went_round(const Move& move);

/// Whether a capture took the pawn home from the square where it landed.
bool went_straight_home(const Move& move);

/// Whether the colour has a blockade on that progress. Only on board 68 can one stand in the lane.
bool is_blockade(const Rules& rules, const Position& position, Colour colour, Progress progress);

/// What keeps a colour's pawns on a ring square from being captured.
enum class Shelter : std::uint8_t { none, blockade, safe_square, own_start, pair };

Shelter shelter_of(const Rules& rules, const Position& position, Colour colour, Progress progress);

/// Whether the pawn has no shelter, or may lose it to a pawn that comes out.
bool is_exposed(const Rules& rules, const Position& position, Colour colour, Progress progress);

/// Whether a pawn is on the ring without shelter, one to six squares ahead of an opponent whose
/// path reaches it. Blockades in between, stars and compulsion are ignored.
bool is_threatened(const Rules& rules, const Position& position, Colour colour, Progress progress);

}  // namespace ludo
