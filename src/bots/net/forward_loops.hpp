// The arithmetic of a net, written once. It is compiled for each instruction set, and the loops
// have the shapes that compilers turn into vector code. Sums wrap, so their order can't matter.
#pragma once

#include <algorithm>

#include "bots/net/forward.hpp"

namespace ludo {

/// The product of two fractions of 32768. Most processors have one instruction for it.
[[gnu::always_inline]] inline std::int16_t rounded_product(std::int16_t a, std::int16_t b) {
  return static_cast<std::int16_t>((((a * b) >> 14) + 1) >> 1);
}

template <std::size_t Size>
[[gnu::always_inline]] inline std::int32_t weighted_sum(const std::int16_t* row,
                                                        const std::array<std::int16_t, Size>& units,
                                                        std::int16_t bias) {
  std::uint32_t sum = 0;
  for (std::size_t i = 0; i < Size; ++i) sum += row[i] * units[i];
  return (static_cast<std::int32_t>(sum) >> fraction_bits) + bias;
}

[[gnu::always_inline]] inline Scores forward_loops(const Weights& weights,
                                                   const NetInputs& inputs) {
  alignas(64) std::array<std::int16_t, first_units> first;
  for (int i = 0; i < first_units; ++i) first[i] = weights[layout::first_bias + i];
  for (const auto [input, strength] : inputs) {
    const std::int16_t* row = &weights[layout::first(input)];
    for (int i = 0; i < first_units; ++i) {
      first[i] = static_cast<std::int16_t>(first[i] + rounded_product(row[i], strength));
    }
  }
  for (std::int16_t& unit : first) {
    const auto scaled =
        static_cast<std::int16_t>(4 * std::min(std::max<std::int16_t>(unit, 0), largest_first_sum));
    unit = rounded_product(scaled, scaled);
  }

  std::array<std::int32_t, second_units> sums;
  for (int i = 0; i < second_units; ++i) {
    sums[i] = weighted_sum(&weights[layout::second(i)], first, weights[layout::second_bias + i]);
  }
  alignas(64) std::array<std::int16_t, second_units> second;
  for (int i = 0; i < second_units; ++i) {
    second[i] = static_cast<std::int16_t>(std::min<int>(std::max(sums[i], 0), NetInput::full));
  }

  Scores scores;
  for (int i = 0; i < output_units; ++i) {
    scores[i] = weighted_sum(&weights[layout::output(i)], second, weights[layout::output_bias + i]);
  }
  return scores;
}

}  // namespace ludo
