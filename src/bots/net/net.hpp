// A net in fixed point, as it plays: two hidden layers, and a score for each seat.
#pragma once

#include <array>
#include <cstdint>

#include "bots/net/inputs.hpp"

namespace ludo {

inline constexpr int first_units = 128;
inline constexpr int second_units = 32;
inline constexpr int output_units = all_colours.size();

/// Weights, biases and the values of units all have this many bits after the point.
inline constexpr int fraction_bits = 11;

/// A unit of the first layer squares its sum, which is first clamped between 0 and this value.
inline constexpr std::int16_t largest_first_sum = (4 << fraction_bits) - 1;

/// Where each part begins in the one list of a net's weights.
namespace layout {
/// The first layer has a row for each input, and the other layers a row for each of their units.
constexpr int first(int input) {
  return input * first_units;
}
constexpr int first_bias = first(input_rows);
constexpr int second(int unit) {
  return first_bias + first_units + (unit * first_units);
}
constexpr int output(int unit) {
  return second(second_units) + (unit * second_units);
}
constexpr int second_bias = output(output_units);
constexpr int output_bias = second_bias + second_units;
constexpr int size = output_bias + output_units;
}  // namespace layout

template <typename Number>
struct alignas(64) WeightsOf : std::array<Number, layout::size> {};

using Weights = WeightsOf<std::int16_t>;

/// A net is large, so it lives on the heap.
struct Net {
  Weights weights = {};
  TrainingInfo training_info = {};
};

}  // namespace ludo
