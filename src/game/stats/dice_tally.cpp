#include "game/stats/dice_tally.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>
#include <vector>

#include "base/dice.hpp"
#include "rules/dice_faces.hpp"

namespace ludo {

int DiceTally::rolls() const {
  return std::accumulate(faces.begin(), faces.end(), 0);
}

void DiceTally::add(Roll roll) {
  // Two dice have no order. With the six always first, droughts would not be those of fair dice.
  // So the earlier counts toss a coin.
  const std::uint64_t coin =
      std::accumulate(faces.begin(), faces.end(), std::uint64_t{0}, split_mix);
  if (roll.second != 0 && coin % 2 == 1) std::swap(roll.pips, roll.second);
  for (const int pips : faces_of(roll)) {
    const int drought = pips == 6 ? 0 : 1;
    DiceTally single{{}, drought, drought, drought, roll.second != 0};
    single.faces[pips - 1] = 1;
    add(single);
  }
}

void DiceTally::add(const DiceTally& later) {
  has_pairs = has_pairs || later.has_pairs;
  const int joined = last_drought + later.first_drought;
  longest_drought = std::max({longest_drought, later.longest_drought, joined});
  if (sixes() == 0) first_drought = joined;
  last_drought = later.sixes() == 0 ? joined : later.last_drought;
  for (std::size_t face = 0; face < faces.size(); ++face) faces[face] += later.faces[face];
}

double chance_of_counts(const DiceTally& tally) {
  if (tally.rolls() == 0) return 1;
  const double expected = tally.rolls() / 6.0;
  double x = 0;
  for (const int count : tally.faces) x += (count - expected) * (count - expected) / expected;
  // The upper tail for five degrees of freedom has this closed form.
  return std::erfc(std::sqrt(x / 2)) +
         (std::sqrt(2 * x / std::numbers::pi) * std::exp(-x / 2) * (1 + (x / 3)));
}

double chance_of_drought(int length, int rolls) {
  if (length == 0) return 1;
  if (length > rolls) return 0;
  const double drought = std::pow(5.0 / 6, length);
  // within[n] is the answer for n rolls. The first drought ends at roll n if a six comes just
  // before it, and none came before that six.
  std::vector<double> within(rolls + 1);
  within[length] = drought;
  for (int n = length + 1; n <= rolls; ++n) {
    within[n] = within[n - 1] + ((1 - within[n - length - 1]) * drought / 6);
  }
  return within[rolls];
}

}  // namespace ludo
