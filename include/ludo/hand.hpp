// Steps in hand: what a colour has yet to play of a roll and of the bonuses that it earned.
#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <initializer_list>

#include "ludo/small.hpp"

namespace ludo {

/// Every length that a step in hand can have: a die, a 6 that counts 7, or a bonus.
inline constexpr std::array step_lengths{1, 2, 3, 4, 5, 6, 7, 10, 20};

/// No hand grows beyond this many steps.
inline constexpr std::size_t max_steps = 12;

using StepList = SmallList<int, max_steps>;

/// Steps in no order, of which several may be equal. Each must be one of `step_lengths`.
class Hand {
public:
  constexpr Hand() = default;
  constexpr Hand(std::initializer_list<int> steps) {
    for (const int step : steps) add(step);
  }

  constexpr void add(int step, int times = 1) { counts_ += one(step) * times; }
  /// Takes one step of that length, which the hand must have.
  constexpr void remove(int step) {
    assert(count(step) > 0);
    counts_ -= one(step);
  }
  constexpr void remove_all(int step) { counts_ &= ~(one(step) * field); }

  constexpr bool empty() const { return counts_ == 0; }
  constexpr int count(int step) const { return static_cast<int>((counts_ >> shift(step)) & field); }
  /// The hand must not be empty.
  constexpr int shortest() const {
    const int index = std::countr_zero(counts_) / field_bits;
    return index == index_of_longest ? longest : index;
  }
  /// Every step, ascending.
  constexpr StepList list() const {
    StepList steps;
    for (Hand left = *this; !left.empty(); left.remove(steps.back()))
      steps.push_back(left.shortest());
    return steps;
  }

  friend constexpr bool operator==(Hand, Hand) = default;

private:
  static constexpr int field_bits = 4;
  static constexpr std::uint64_t field = (1U << field_bits) - 1;
  static constexpr int longest = step_lengths.back();
  static constexpr int index_of_longest = 15;

  static constexpr int shift(int step) {
    return field_bits * (step < index_of_longest ? step : index_of_longest);
  }
  static constexpr std::uint64_t one(int step) { return std::uint64_t{1} << shift(step); }

  std::uint64_t counts_ = 0;  ///< a field for each length
};

}  // namespace ludo
