#include "empires/bots/net/net.hpp"

#include <algorithm>

namespace ludo::empires {
namespace {

template <std::size_t Size>
int dot(const std::int16_t* row, const std::array<std::int16_t, Size>& values) {
  int sum = 0;
  for (std::size_t i = 0; i < Size; ++i) sum += row[i] * values[i];
  return sum;
}

/// The sum has `weight_bits` more bits after the point than `value_bits`.
std::int16_t unit_of(int sum, int bias, int value_bits) {
  const int value = (sum + (bias * (1 << value_bits))) >> (weight_bits + value_bits - unit_bits);
  return static_cast<std::int16_t>(std::clamp(value, 0, largest_unit << unit_bits));
}

}  // namespace

const Net shipped_net{
#include "empires/bots/net/weights.inc"
};

int score_of(const Net& net, const Inputs& inputs) {
  std::array<std::int16_t, first_units> first;
  for (int i = 0; i < first_units; ++i)
    first[i] =
        unit_of(dot(&net[layout::first(i)], inputs), net[layout::first_bias + i], input_bits);
  std::array<std::int16_t, second_units> second;
  for (int i = 0; i < second_units; ++i) {
    second[i] =
        unit_of(dot(&net[layout::second(i)], first), net[layout::second_bias + i], unit_bits);
  }
  return dot(&net[layout::output], second) >> weight_bits;
}

}  // namespace ludo::empires
