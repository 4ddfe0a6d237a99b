// The board as the colour on turn sees it. Every set here is in that colour's progress. While the
// colour goes round again, its path has no lane, but the whole ring twice.
#pragma once

#include <array>

#include "ludo/moves.hpp"
#include "rules/position_editor.hpp"
#include "rules/square_sets.hpp"
#include "rules/squares.hpp"
#include "rules/standing.hpp"

namespace ludo {

/// One value for each seat, in the order of play from the mover's.
template <typename T>
using PerSeat = std::array<T, all_colours.size()>;

/// A lookup table from a colour's progress, as a byte, to the same square as red would count it,
/// were red's path to go all the way round. A progress off the ring gives the empty set.
template <typename Squares>
struct RingSquares {
  std::array<Squares, 256> squares = {};

  constexpr Squares& operator[](Progress progress) {
    return squares[static_cast<std::uint8_t>(progress)];
  }
  constexpr const Squares& operator[](Progress progress) const {
    return squares[static_cast<std::uint8_t>(progress)];
  }
};

template <typename Squares>
constexpr auto list_ring_squares() {
  std::array<PerColour<RingSquares<Squares>>, all_boards.size()> tables;
  for (const Board board : all_boards) {
    const Track track = track_of(board);
    for (const Colour colour : all_colours) {
      for (Progress pawn = behind_start; pawn <= track.ring_end; ++pawn) {
        if (pawn != yard)
          tables[static_cast<std::size_t>(board)][colour][pawn] =
              only<Squares>(start_square + track.ring_square(colour, pawn));
      }
    }
  }
  return tables;
}

template <typename Squares>
const PerColour<RingSquares<Squares>>& ring_squares_on(Board board) {
  static const auto tables = list_ring_squares<Squares>();
  return tables[static_cast<std::size_t>(board)];
}

/// What the rules make of the squares, worked out once for many rolls.
template <typename Squares>
struct BoardMasks {
  Track track;
  Squares ring;
  Squares stars;
  Squares starts;
  PerSeat<Squares> safe;
  /// One test for several rules that few games have.
  bool has_rare_landings;
  bool has_compulsion;
  bool limits_stacks;

  explicit BoardMasks(const Rules& rules)
      : track(track_for(rules)),
        ring(between<Squares>(yard, track.ring_end + 1)),
        stars(in_each_quarter(rules.star_squares) & ring),
        starts(twice_round(rules, in_each_quarter({start_square}))),
        safe(),
        has_rare_landings(rules.entry_capture != EntryCapture::never || stars != 0),
        has_compulsion(rules.must_enter || rules.open_blockade || rules.must_capture),
        limits_stacks(rules.stacking == Stacking::none || rules.max_stack < max_pawns ||
                      !rules.stack_on_start) {
    for (int seat = 0; seat < std::ssize(safe); ++seat) {
      const auto its_start = only<Squares>(start_square + (seat * track.quarter()));
      safe[seat] = twice_round(
          rules, in_each_quarter(rules.safe_squares) | only_if(rules.own_start_safe, its_start));
    }
  }

private:
  Squares in_each_quarter(SmallSet<int> first_quarter) const {
    const Squares first{first_quarter.bits()};
    const Squares half = first | (first << track.quarter());
    return half | (half << (2 * track.quarter()));
  }
  Squares twice_round(const Rules& rules, const Squares& squares) const {
    return is_wide<Squares> && rules.capture_first ? squares | (squares << track.squares) : squares;
  }
};

/// The ring squares on which a colour has any pawn, and two or more.
template <typename Squares>
struct Held {
  Squares any = 0;
  Squares pairs = 0;

  friend Held operator|(const Held& a, const Held& b) { return {a.any | b.any, a.pairs | b.pairs}; }
};

/// The ring squares that each colour holds, as red counts. A game can update them move by move.
template <typename Squares>
class Occupancy {
public:
  Occupancy(Board board, const Position& position) : squares_(&ring_squares_on<Squares>(board)) {
    recount_all(position);
  }

  /// Updates the occupancy to `position`, which is the position after the move.
  void follow(const Position& position, Colour mover, const Move& move) {
    if (move.captures()) {
      recount_all(position);
    } else {
      recount(position, mover);
    }
  }

  void recount(const Position& position, Colour colour) {
    const auto& pawns = PositionEditor::places(position, colour);
    const auto square = [&](int pawn) { return (*squares_)[colour][pawns[pawn]]; };
    held_[colour] = {.any = square(0) | square(1) | square(2) | square(3),
                     .pairs = (square(1) & (square(0) | square(2))) | (square(2) & square(3))};
  }

  Held<Squares> of(Colour colour) const { return held_[colour]; }

private:
  void recount_all(const Position& position) {
    for (const Colour colour : all_colours) recount(position, colour);
  }

  const PerColour<RingSquares<Squares>>* squares_;
  PerColour<Held<Squares>> held_;
};

/// How a pawn comes to a square. It matters because coming out may capture a protected pawn.
enum class Arrival : std::uint8_t { walking, coming_out };

/// Who stands where on the ring. Most rolls need only the opponents; the rest is found on demand.
template <typename Squares>
class RingView {
public:
  /// The game must not be over. The arguments must outlive the view.
  RingView(const Rules& rules, const BoardMasks<Squares>& masks,
           const Occupancy<Squares>& occupancy, const Position& position)
      : rules_(rules),
        masks_(masks),
        occupancy_(occupancy),
        position_(position),
        mover_(*position.turn()) {
    const Held neighbours = held_as_red_counts(1) | held_as_red_counts(3);
    opponents_ = rotated(rules.teams ? neighbours : neighbours | held_as_red_counts(opposite));
  }

  const Rules& rules() const { return rules_; }
  const BoardMasks<Squares>& masks() const { return masks_; }
  Colour mover() const { return mover_; }

  bool goes_round() const {
    return is_wide<Squares> && goes_round_again(rules_, position_, mover_);
  }
  /// The square of the path for a progress that a move ends on.
  int square_of(Progress at) const {
    return goes_round() && at == behind_start ? masks_.track.squares : at;
  }

  Held<Squares> held(int seat) const { return rotated(held_as_red_counts(seat)); }
  bool is_ally(int seat) const { return seat == 0 || (seat == opposite && rules_.teams); }
  Held<Squares> opponents() const { return opponents_; }
  /// The squares of the mover and its partner.
  Held<Squares> allies() const {
    return rotated(rules_.teams ? held_as_red_counts(0) | held_as_red_counts(opposite)
                                : held_as_red_counts(0));
  }

  /// The blockades on the ring that the mover can't pass.
  Squares walls() const {
    if (rules_.stacking != Stacking::blockade) return 0;
    return opponents_.pairs | (rules_.blockade_stops_owner ? allies().pairs : Squares{0});
  }

  /// The ring squares with two pawns or more, of any colours.
  Squares crowded() const {
    Held<Squares> all;
    for (int seat = 0; seat < std::ssize(all_colours); ++seat) {
      const Held theirs = held_as_red_counts(seat);
      all = {all.any | theirs.any, all.pairs | theirs.pairs | (all.any & theirs.any)};
    }
    return rotated(all).pairs;
  }

  /// The squares on which that seat has protected pawns; none if the seat is an ally.
  Squares sheltered(int seat, Arrival arrival) const {
    if (is_ally(seat) || (arrival == Arrival::coming_out && is_exposed_on_start(seat))) return 0;
    const Held theirs = held(seat);
    return (theirs.any & masks_.safe[seat]) |
           only_if(rules_.stacking == Stacking::protected_pair, theirs.pairs);
  }
  Squares sheltered(Arrival arrival) const {
    return sheltered(1, arrival) | sheltered(2, arrival) | sheltered(3, arrival);
  }

  /// The squares on which that seat has unprotected pawns; none if the seat is an ally.
  Squares prey(int seat, Arrival arrival) const {
    return is_ally(seat) ? Squares{0} : held(seat).any & ~sheltered(seat, arrival);
  }
  Squares prey(Arrival arrival) const {
    return prey(1, arrival) | prey(2, arrival) | prey(3, arrival);
  }

  /// The squares that send the mover back to its yard.
  Squares backfires(Arrival arrival) const {
    return rules_.on_protected == OnProtected::backfire ? sheltered(arrival) : Squares{0};
  }

private:
  static constexpr int opposite = 2;

  Held<Squares> held_as_red_counts(int seat) const {
    return occupancy_.of(colour_after(mover_, seat));
  }

  /// Whether `entry_capture` takes the protection from that opponent on the mover's start square.
  bool is_exposed_on_start(int seat) const {
    if (rules_.entry_capture != EntryCapture::when_full)
      return rules_.entry_capture == EntryCapture::always;
    const Colour opponent = colour_after(mover_, seat);
    return has(allies().any, start_square) ||
           position_.came_later(opponent,
                                *as_progress_of(masks_.track, opponent, mover_, start_square));
  }

  /// Rotates squares from red's count to the mover's.
  Held<Squares> rotated(const Held<Squares>& held) const {
    const int circuit = masks_.track.squares;
    const int offset = static_cast<int>(mover_) * (circuit >> 2);
    const auto turn = [&](const Squares& squares) {
      const Squares turned = (squares >> offset) | (squares << (circuit - offset));
      if (!goes_round()) return turned & masks_.ring;
      const Squares once = turned & between<Squares>(yard, circuit + 1);
      return once | (once << circuit);
    };
    return {turn(held.any), turn(held.pairs)};
  }

  const Rules& rules_;
  const BoardMasks<Squares>& masks_;
  const Occupancy<Squares>& occupancy_;
  const Position& position_;
  Colour mover_;
  Held<Squares> opponents_;
};

}  // namespace ludo
