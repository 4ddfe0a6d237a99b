// The net of the hard bot, in fixed point. It scores one player at a time, and a player's chance of
// winning is in proportion to 2 to the power of their score.
#pragma once

#include <array>
#include <cstdint>

namespace ludo::empires {

inline constexpr int input_count = 176;
inline constexpr int first_units = 64;
inline constexpr int second_units = 32;

// The bits after the point.
inline constexpr int input_bits = 6;
inline constexpr int weight_bits = 11;
inline constexpr int unit_bits = 10;  ///< also of a score

// With these limits no sum overflows.
inline constexpr int largest_input = 4;
inline constexpr int largest_unit = 8;
inline constexpr int largest_weight = (2 << weight_bits) - 64;

using Inputs = std::array<std::int16_t, input_count>;

/// Where each part begins in the one list of weights. Each unit has a row.
namespace layout {
constexpr int first(int unit) {
  return unit * input_count;
}
constexpr int second(int unit) {
  return first(first_units) + (unit * first_units);
}
constexpr int output = second(second_units);
constexpr int first_bias = output + second_units;
constexpr int second_bias = first_bias + first_units;
constexpr int size = second_bias + second_units;
}  // namespace layout

using Net = std::array<std::int16_t, layout::size>;

/// empires_trainer teaches it; see docs/contributing.md.
extern const Net shipped_net;

int score_of(const Net& net, const Inputs& inputs);

}  // namespace ludo::empires
