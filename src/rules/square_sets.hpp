// Sets of squares as bits, so that one operation deals with all of a colour's pawns.
#pragma once

#include <bit>
#include <cstdint>

#include "ludo/board.hpp"

namespace ludo {

/// Bit p stands for progress p.
using Squares = std::uint64_t;

inline constexpr Squares everywhere = ~Squares{0};

constexpr Squares only(Progress progress) {
  return Squares{1} << progress;
}

constexpr bool has(Squares squares, Progress progress) {
  return (squares & only(progress)) != 0;
}

constexpr Squares only_if(bool condition, Squares squares) {
  return squares & -static_cast<Squares>(condition);
}

/// `squares` must not be empty.
constexpr Progress lowest(Squares squares) {
  return std::countr_zero(squares);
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

}  // namespace ludo
