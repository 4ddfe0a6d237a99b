// A net in floating point, taught by gradient descent with Adam.
#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "base/dice.hpp"
#include "bots/net/net.hpp"
#include "lab/self_play.hpp"

namespace ludo {

using Floats = WeightsOf<float>;

/// All that must be kept to go on learning. An optimizer is large, so it lives on the heap.
struct Optimizer {
  Floats weights = {};
  Floats momentum = {};     ///< the running mean of each weight's gradient
  Floats mean_square = {};  ///< the running mean of the gradient's square
  std::uint64_t steps = 0;
};

std::unique_ptr<Optimizer> random_optimizer(Seed seed);
std::unique_ptr<Optimizer> optimizer_from(const Weights& weights);

void round_weights(const Floats& exact, Weights& weights);

/// Which weights learn. The few broad ones set how sure a net is, and hardly change its moves.
enum class Learning : std::uint8_t { all_weights, broad_weights };

/// Takes a step of size `rate` for every few hundred samples.
void train_on(Optimizer& optimizer, std::span<const TrainingSample> samples, float rate,
              Learning learning);

}  // namespace ludo
