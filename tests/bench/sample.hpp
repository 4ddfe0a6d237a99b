#pragma once

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace ludo::test {

struct Sample {
  std::vector<double> values;

  double mean() const {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
  }
  /// Half of the mean's 95% interval.
  double margin() const {
    const double middle = mean();
    double squares = 0;
    for (const double value : values) squares += (value - middle) * (value - middle);
    return 1.96 * std::sqrt(squares) / static_cast<double>(values.size());
  }
  double quantile(double share) {
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
  }
};

}  // namespace ludo::test
