// The board as the colour on turn sees it, in bit sets, because finding moves is the hot path.
#pragma once

#include <cstdint>
#include <optional>

#include "ludo/position.hpp"
#include "rules/squares.hpp"

namespace ludo {

/// Bit p stands for progress p.
using Squares = std::uint64_t;

constexpr Squares only(Progress progress) {
  return Squares{1} << progress;
}

constexpr bool has(Squares squares, Progress progress) {
  return (squares & only(progress)) != 0;
}

/// The progresses above `low` and below `high`, which is the greater.
constexpr Squares between(Progress low, Progress high) {
  return only(high) - only(low + 1);
}

constexpr Squares ring_of(const Track& track) {
  return between(yard, track.ring_end + 1);
}

constexpr Squares in_each_quarter(const Track& track, SmallSet<int> first_quarter) {
  const Squares half = first_quarter.bits() | (first_quarter.bits() << track.quarter());
  return (half | (half << (2 * track.quarter()))) & ring_of(track);
}

/// Every set is in the progress of the mover. Only `own` holds squares off the ring.
struct RingView {
  Squares own = 0;
  PerColour<Squares> allies;     ///< the mover and its partner
  PerColour<Squares> walls;      ///< blockades that the mover can't pass
  PerColour<Squares> sheltered;  ///< opponents that are protected
  PerColour<Squares> prey;       ///< all other opponents

  RingView(const Rules& rules, const Track& track, const Position& position, Colour mover) {
    const Squares safe = in_each_quarter(track, rules.safe_squares) |
                         (rules.own_start_safe ? only(start_square) : 0);
    for (const Colour colour : all_colours) {
      Squares any = 0;
      Squares pairs = 0;
      for (const Progress pawn : position.pawns(colour)) {
        pairs |= any & only(pawn);
        any |= only(pawn);
      }
      if (colour == mover) own = any;

      const int offset = seats_between(mover, colour) * track.quarter();
      const auto seen = [&](Squares theirs) {
        theirs &= ring_of(track);
        return ((theirs << offset) | (theirs >> (track.squares - offset))) & ring_of(track);
      };
      const bool ally = same_side(rules, mover, colour);
      if (rules.stacking == Stacking::blockade && (!ally || rules.blockade_stops_owner)) {
        walls[colour] = seen(pairs);
      }
      if (ally) {
        allies[colour] = seen(any);
        continue;
      }
      const Squares immune = safe | (rules.stacking == Stacking::protected_pair ? pairs : 0);
      sheltered[colour] = seen(any & immune);
      prey[colour] = seen(any & ~immune);
    }
  }
};

/// The colour with a pawn on the lowest of `squares` that any colour holds.
inline std::optional<Colour> first_holder(const PerColour<Squares>& held, Squares squares) {
  const auto& each = held.values;
  const Squares hits = (each[0] | each[1] | each[2] | each[3]) & squares;
  if (hits == 0) return std::nullopt;
  for (const Colour colour : all_colours) {
    if (has(held[colour], std::countr_zero(hits))) return colour;
  }
  return std::nullopt;
}

}  // namespace ludo
