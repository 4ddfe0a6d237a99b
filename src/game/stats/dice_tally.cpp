#include "game/stats/dice_tally.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <vector>

namespace ludo {

int DiceTally::rolls() const {
  return std::accumulate(faces.begin(), faces.end(), 0);
}

void DiceTally::add(Roll roll) {
  const int drought = roll.pips == 6 ? 0 : 1;
  DiceTally single{.first_drought = drought, .longest_drought = drought, .last_drought = drought};
  single.faces[roll.pips - 1] = 1;
  add(single);
}

void DiceTally::add(const DiceTally& later) {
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
