#include "empires/trainer/learner.hpp"

#include <cmath>
#include <numeric>
#include <random>
#include <utility>

namespace ludo::empires {
namespace {

constexpr float one_weight = 1 << weight_bits;

template <std::size_t Size>
using Units = std::array<float, Size>;

struct Activations {
  Units<input_count> inputs;
  Units<first_units> first;
  Units<second_units> second;
};

template <std::size_t Size>
float dot(const float* row, const Units<Size>& units) {
  return std::inner_product(units.begin(), units.end(), row, 0.0F);
}

template <std::size_t Size>
void add_scaled(float* __restrict sum, const float* __restrict row, float factor) {
  for (std::size_t i = 0; i < Size; ++i) sum[i] += row[i] * factor;
}

bool has_slope(float unit) {
  return unit > 0 && unit < largest_unit;
}

float forward(const float* weights, const Inputs& inputs, Activations& pass) {
  const auto unit_of = [](float sum) { return std::clamp<float>(sum, 0, largest_unit); };
  for (int i = 0; i < input_count; ++i)
    pass.inputs[i] = static_cast<float>(inputs[i]) / (1 << input_bits);
  for (int i = 0; i < first_units; ++i) {
    pass.first[i] =
        unit_of(dot(weights + layout::first(i), pass.inputs) + weights[layout::first_bias + i]);
  }
  for (int i = 0; i < second_units; ++i) {
    pass.second[i] =
        unit_of(dot(weights + layout::second(i), pass.first) + weights[layout::second_bias + i]);
  }
  return dot(weights + layout::output, pass.second);
}

void backward(const float* weights, const Activations& pass, float error, float* gradient) {
  add_scaled<second_units>(gradient + layout::output, pass.second.data(), error);
  Units<first_units> first_errors{};
  for (int i = 0; i < second_units; ++i) {
    if (!has_slope(pass.second[i])) continue;
    const float own = error * weights[layout::output + i];
    add_scaled<first_units>(first_errors.data(), weights + layout::second(i), own);
    add_scaled<first_units>(gradient + layout::second(i), pass.first.data(), own);
    gradient[layout::second_bias + i] += own;
  }
  for (int i = 0; i < first_units; ++i) {
    if (!has_slope(pass.first[i])) continue;
    add_scaled<input_count>(gradient + layout::first(i), pass.inputs.data(), first_errors[i]);
    gradient[layout::first_bias + i] += first_errors[i];
  }
}

}  // namespace

Learner::Learner(Seed seed) {
  std::mt19937_64 random(seed);
  std::normal_distribution<float> normal;
  for (int i = 0; i < layout::first_bias; ++i)
    weights_[i] = normal(random) * (i < layout::second(0) ? 0.05F : 0.15F);
  std::fill(weights_.begin() + layout::first_bias, weights_.end(), 0.3F);
}

Learner::Learner(const Net& net) {
  std::ranges::transform(net, weights_.begin(), [](float weight) { return weight / one_weight; });
}

void Learner::add(const Sample& sample) {
  const Colours colours = turn_order(sample.seated);
  PerColour<Activations> passes;
  PerColour<float> scores;
  for (const Colour colour : colours)
    scores[colour] = forward(weights_.data(), sample.inputs[colour], passes[colour]);
  const PerColour<float> chances = chances_from(scores, sample.seated);
  for (const Colour colour : colours) {
    backward(weights_.data(), passes[colour], chances[colour] - sample.chances[colour],
             gradient_.data());
  }
}

void Learner::step(float rate) {
  constexpr float momentum_kept = 0.9F;
  constexpr float spread_kept = 0.999F;
  constexpr float weight_decay = 0.02F;
  constexpr float largest = largest_weight / one_weight;
  const auto steps = static_cast<float>(++steps_);
  const float size =
      rate * std::sqrt(1 - std::pow(spread_kept, steps)) / (1 - std::pow(momentum_kept, steps));
  for (int i = 0; i < layout::size; ++i) {
    const float slope = std::exchange(gradient_[i], 0.0F);
    momentum_[i] = slope + ((momentum_[i] - slope) * momentum_kept);
    spread_[i] = (slope * slope) + ((spread_[i] - (slope * slope)) * spread_kept);
    const float moved = (weights_[i] * (1 - (rate * weight_decay))) -
                        (size * momentum_[i] / std::sqrt(spread_[i] + 1e-8F));
    weights_[i] = std::clamp(moved, -largest, largest);
  }
}

Net Learner::net() const {
  Net net;
  std::ranges::transform(weights_, net.begin(), [](float weight) {
    return static_cast<std::int16_t>(std::lround(weight * one_weight));
  });
  return net;
}

}  // namespace ludo::empires
