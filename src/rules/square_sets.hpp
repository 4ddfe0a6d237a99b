// Sets of squares as bits, so that one operation deals with all of a colour's pawns. Bit p stands
// for progress p, and the top bit for `behind_start`.
#pragma once

#include <bit>
#include <cstdint>

#include "ludo/rules.hpp"
#include "rules/roll.hpp"
#include "rules/wide_bits.hpp"

namespace ludo {

/// One word holds the path of most games, and is much faster than two.
using FewSquares = std::uint64_t;
using ManySquares = WideBits;

/// Makes one piece of code of `work` and all that it calls. For ManySquares that would take too
/// long to compile.
template <typename Work>
[[gnu::noinline, gnu::flatten]] decltype(auto) with_few_squares(const Work& work) {
  return work(FewSquares{});
}

/// Calls `work` with an empty set of the type for these rules. Those with steps in hand get the
/// wide type too, so that the code for all others need not look for any.
template <typename Work>
decltype(auto) with_squares_for(const Rules& rules, const Work& work) {
  if (!is_plain(rules) || rules.capture_first) return work(ManySquares{});
  return with_few_squares(work);
}

template <typename Squares>
inline constexpr int top_bit = (8 * sizeof(Squares)) - 1;

/// False tells the compiler that the board is not 68, no pawn goes round again, and each roll is
/// one step.
template <typename Squares>
inline constexpr bool is_wide = top_bit<Squares> > top_bit<FewSquares>;

template <typename Squares>
constexpr Squares only(Progress progress) {
  return Squares{1} << (progress & top_bit<Squares>);
}

/// The empty set, if no pawn can be there.
template <typename Squares>
constexpr Squares only_behind_start() {
  return is_wide<Squares> ? only<Squares>(behind_start) : Squares{0};
}

template <typename Squares>
constexpr bool has(const Squares& squares, Progress progress) {
  return (squares & only<Squares>(progress)) != 0;
}

constexpr FewSquares only_if(bool condition, FewSquares squares) {
  return squares & -static_cast<FewSquares>(condition);
}

constexpr ManySquares only_if(bool condition, ManySquares squares) {
  return {only_if(condition, squares.low), only_if(condition, squares.high)};
}

/// The hindmost progress. The set must not be empty.
constexpr Progress lowest(FewSquares squares) {
  return std::countr_zero(squares);
}

constexpr Progress lowest(ManySquares squares) {
  if (has(squares, behind_start)) return behind_start;
  return squares.low != 0 ? lowest(squares.low) : 64 + lowest(squares.high);
}

constexpr FewSquares without_lowest(FewSquares squares) {
  return squares & (squares - 1);
}

constexpr ManySquares without_lowest(ManySquares squares) {
  return squares & ~only<ManySquares>(lowest(squares));
}

/// The progresses above `low` and below `high`, which is the greater.
template <typename Squares>
constexpr Squares between(Progress low, Progress high) {
  return (~Squares{0} << (low + 1)) & ~(~Squares{0} << high);
}

}  // namespace ludo
