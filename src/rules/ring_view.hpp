// The board as the colour on turn sees it. Every set here is in that colour's progress.
#pragma once

#include <array>

#include "ludo/moves.hpp"
#include "rules/position_editor.hpp"
#include "rules/square_sets.hpp"
#include "rules/squares.hpp"

namespace ludo {

/// One value for each seat, clockwise from the mover's.
template <typename T>
using PerSeat = std::array<T, all_colours.size()>;

/// A lookup table from a colour's progress to the same square as red would count it, were red's
/// path to go all the way round. A progress off the ring gives the empty set.
using RingSquares = std::array<Squares, PositionEditor::no_pawn + 1>;

constexpr PerColour<RingSquares> ring_squares_on(Board board) {
  const Track track = track_of(board);
  PerColour<RingSquares> squares;
  for (const Colour colour : all_colours) {
    for (Progress pawn = start_square; pawn <= track.ring_end; ++pawn) {
      squares[colour][pawn] = only(start_square + track.ring_square(colour, pawn));
    }
  }
  return squares;
}

inline constexpr std::array ring_squares_by_board{ring_squares_on(Board::ring52),
                                                  ring_squares_on(Board::ring40)};

/// What the rules make of the squares, worked out once for many rolls.
struct BoardMasks {
  Track track;
  Squares ring;
  Squares stars;
  Squares starts;
  PerSeat<Squares> safe;

  explicit BoardMasks(const Rules& rules)
      : track(track_of(rules.board)),
        ring(ring_of(track)),
        stars(in_each_quarter(track, rules.star_squares)),
        starts(in_each_quarter(track, {start_square})),
        safe() {
    for (int seat = 0; seat < std::ssize(safe); ++seat) {
      safe[seat] = in_each_quarter(track, rules.safe_squares) |
                   only_if(rules.own_start_safe, only(start_square + (seat * track.quarter())));
    }
  }
};

/// The ring squares on which a colour has any pawn, and two or more.
struct Held {
  Squares any = 0;
  Squares pairs = 0;

  friend Held operator|(Held a, Held b) { return {a.any | b.any, a.pairs | b.pairs}; }
};

/// The ring squares that each colour holds, as red counts. A game can update them move by move.
class Occupancy {
public:
  Occupancy(Board board, const Position& position)
      : squares_(&ring_squares_by_board[static_cast<std::size_t>(board)]) {
    recount_all(position);
  }

  /// Updates the occupancy to `position`, which is the position after the move.
  [[gnu::always_inline]] void follow(const Position& position, Colour mover, const Move& move) {
    if (move.captures()) {
      recount_all(position);
    } else {
      recount(position, mover);
    }
  }

  Held of(Colour colour) const { return held_[colour]; }

private:
  void recount_all(const Position& position) {
    for (const Colour colour : all_colours) recount(position, colour);
  }

  void recount(const Position& position, Colour colour) {
    const auto& pawns = PositionEditor::places(position, colour);
    const auto square = [&](int pawn) { return (*squares_)[colour][pawns[pawn]]; };
    held_[colour] = {.any = square(0) | square(1) | square(2) | square(3),
                     .pairs = (square(1) & (square(0) | square(2))) | (square(2) & square(3))};
  }

  const PerColour<RingSquares>* squares_;
  PerColour<Held> held_;
};

/// Who stands where on the ring. Most rolls need only the opponents; the rest is found on demand.
class RingView {
public:
  /// The game must not be over. The arguments must outlive the view.
  [[gnu::always_inline]] RingView(const Rules& rules, const BoardMasks& masks,
                                  const Occupancy& occupancy, Colour mover)
      : rules_(rules), masks_(masks), occupancy_(occupancy), mover_(mover) {
    const Held neighbours = held_as_red_counts(1) | held_as_red_counts(3);
    opponents_ = rotated(rules.teams ? neighbours : neighbours | held_as_red_counts(opposite));
  }

  Held held(int seat) const { return rotated(held_as_red_counts(seat)); }
  bool is_ally(int seat) const { return seat == 0 || (seat == opposite && rules_.teams); }
  Held opponents() const { return opponents_; }
  /// The squares of the mover and its partner.
  Held allies() const {
    return rotated(rules_.teams ? held_as_red_counts(0) | held_as_red_counts(opposite)
                                : held_as_red_counts(0));
  }

  /// The blockades that the mover can't pass.
  Squares walls() const {
    if (rules_.stacking != Stacking::blockade) return 0;
    return opponents_.pairs | (rules_.blockade_stops_owner ? allies().pairs : 0);
  }

  /// The squares on which that seat has protected pawns; none if the seat is an ally.
  Squares sheltered(int seat) const {
    if (is_ally(seat)) return 0;
    const Held theirs = held(seat);
    return (theirs.any & masks_.safe[seat]) |
           only_if(rules_.stacking == Stacking::protected_pair, theirs.pairs);
  }
  Squares sheltered() const { return sheltered(1) | sheltered(2) | sheltered(3); }

  /// The squares on which that seat has unprotected pawns; none if the seat is an ally.
  Squares prey(int seat) const { return is_ally(seat) ? 0 : held(seat).any & ~sheltered(seat); }
  Squares prey() const { return prey(1) | prey(2) | prey(3); }

  /// The squares that send the mover back to its yard.
  Squares backfires() const {
    return rules_.on_protected == OnProtected::backfire ? sheltered() : 0;
  }

private:
  static constexpr int opposite = 2;

  Held held_as_red_counts(int seat) const { return occupancy_.of(colour_after(mover_, seat)); }

  /// Rotates squares from red's count to the mover's.
  Held rotated(Held held) const {
    const int offset = static_cast<int>(mover_) * (masks_.track.squares >> 2);
    const auto turn = [&](Squares squares) {
      return ((squares >> offset) | (squares << (masks_.track.squares - offset))) & masks_.ring;
    };
    return {turn(held.any), turn(held.pairs)};
  }

  const Rules& rules_;
  const BoardMasks& masks_;
  const Occupancy& occupancy_;
  Colour mover_;
  Held opponents_;
};

}  // namespace ludo
