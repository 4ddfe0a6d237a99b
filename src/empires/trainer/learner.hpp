// The hard bot's net in floating point, taught by gradient descent with Adam.
#pragma once

#include "empires/trainer/self_play.hpp"

namespace ludo::empires {

class Learner {
public:
  explicit Learner(Seed seed);
  explicit Learner(const Net& net);

  /// Adds the sample to the next step.
  void add(const Sample& sample);
  void step(float rate);
  Net net() const;

private:
  using Floats = std::vector<float>;

  Floats weights_ = Floats(layout::size);
  Floats gradient_ = Floats(layout::size);
  Floats momentum_ = Floats(layout::size);
  Floats spread_ = Floats(layout::size);
  int steps_ = 0;
};

}  // namespace ludo::empires
