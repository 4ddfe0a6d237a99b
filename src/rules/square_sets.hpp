// Sets of squares as bits, so that one operation deals with all of a colour's pawns. Bit p stands
// for progress p, and the top bit for `behind_start`.
#pragma once

#include <bit>
#include <bitset>
#include <cstdint>

#include "ludo/rules.hpp"

namespace ludo {

/// One word holds the path of most games, and is much faster than two.
using FewSquares = std::uint64_t;
using ManySquares = std::bitset<128>;

/// Calls `work` with an empty set of the narrowest type that holds a path under these rules.
template <typename Work>
[[gnu::always_inline]] inline decltype(auto) with_squares_for(const Rules& rules,
                                                              const Work& work) {
  if (rules.board == Board::ring68 || rules.capture_first) return work(ManySquares{});
  return work(FewSquares{});
}

template <typename Squares>
inline constexpr int top_bit = (8 * sizeof(Squares)) - 1;

/// False tells the compiler that the board is not 68 and that no pawn goes round again.
template <typename Squares>
inline constexpr bool is_long_path = top_bit<Squares> > top_bit<FewSquares>;

template <typename Squares>
constexpr Squares only(Progress progress) {
  return Squares{1} << (progress & top_bit<Squares>);
}

template <typename Squares>
constexpr bool has(const Squares& squares, Progress progress) {
  return (squares & only<Squares>(progress)) != 0;
}

constexpr FewSquares only_if(bool condition, FewSquares squares) {
  return squares & -static_cast<FewSquares>(condition);
}

inline ManySquares only_if(bool condition, const ManySquares& squares) {
  return condition ? squares : ManySquares{};
}

/// The hindmost progress. The set must not be empty.
constexpr Progress lowest(FewSquares squares) {
  return std::countr_zero(squares);
}

inline Progress lowest(const ManySquares& squares) {
  if (has(squares, behind_start)) return behind_start;
  const std::uint64_t low = (squares & ManySquares{~FewSquares{0}}).to_ullong();
  return low != 0 ? lowest(low) : 64 + lowest((squares >> 64).to_ullong());
}

constexpr FewSquares without_lowest(FewSquares squares) {
  return squares & (squares - 1);
}

inline ManySquares without_lowest(const ManySquares& squares) {
  return squares ^ only<ManySquares>(lowest(squares));
}

/// The progresses above `low` and below `high`, which is the greater.
template <typename Squares>
constexpr Squares between(Progress low, Progress high) {
  return (~Squares{0} << (low + 1)) & ~(~Squares{0} << high);
}

}  // namespace ludo
