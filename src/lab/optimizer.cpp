// The build lets the compiler reorder this file's sums, so the last bits depend on the processor.
#include "lab/optimizer.hpp"

#include <algorithm>
#include <cmath>

#include "rules/squares.hpp"

// Clones need glibc, and clang 19 leaves out the inline functions that they call.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define LUDO_FOR_EACH_PROCESSOR \
  [[gnu::target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")]]
#else
#define LUDO_FOR_EACH_PROCESSOR
#endif

namespace ludo {
namespace {

constexpr std::size_t batch_size = 512;
constexpr float weight_decay = 0.05F;
/// How far random weights lie from zero, in the first layer and in the later layers.
constexpr float first_spread = 0.1F;
constexpr float later_spread = 0.2F;
constexpr float one_in_fixed_point = 1 << fraction_bits;
constexpr float largest_sum = largest_first_sum / one_in_fixed_point;
/// Far above what nets come to, and well within what 16 bits hold.
constexpr float largest_weight = 4;

template <std::size_t Size>
using Units = std::array<float, Size>;

template <std::size_t Size>
[[gnu::always_inline]] inline float dot(const float* row, const Units<Size>& units) {
  float sum = 0;
  for (std::size_t i = 0; i < Size; ++i) sum += row[i] * units[i];
  return sum;
}

template <std::size_t Size>
[[gnu::always_inline]] inline void add_scaled(float* __restrict sum, const float* __restrict row,
                                              float factor) {
  for (std::size_t i = 0; i < Size; ++i) sum[i] += row[i] * factor;
}

constexpr float strength_of(NetInput input) {
  return static_cast<float>(input.strength) / (NetInput::full + 1);
}

/// The net's chances less the sample's, by seat. That is the gradient of the cross-entropy.
Units<output_units> errors_of(const Units<output_units>& scores, const TrainingSample& sample,
                              SmallSet<int> seats) {
  Units<output_units> errors{};
  float sum = 0;
  for (int seat = 0; seat < output_units; ++seat) {
    if (seats.contains(seat)) errors[seat] = std::exp2(std::min(scores[seat] - scores[0], 60.0F));
    sum += errors[seat];
  }
  for (const Colour colour : all_colours) {
    const int seat = seats_between(*sample.position.turn(), colour);
    if (seats.contains(seat)) errors[seat] = (errors[seat] / sum) - sample.chances[colour];
  }
  return errors;
}

/// What each unit made of one position.
struct alignas(64) Activations {
  Units<first_units> first;
  Units<first_units> slopes;  ///< the derivative of each first unit by its sum
  Units<second_units> second;
  Units<output_units> scores;
};

[[gnu::always_inline]] inline Activations forward_pass(const Floats& weights,
                                                       const NetInputs& inputs) {
  Activations activations;
  auto& [first, slopes, second, scores] = activations;
  for (int i = 0; i < first_units; ++i) first[i] = weights[layout::first_bias + i];
  for (const NetInput input : inputs) {
    add_scaled<first_units>(first.data(), &weights[layout::first(input.row)], strength_of(input));
  }
  for (int i = 0; i < first_units; ++i) {
    const float sum = std::min(std::max(first[i], 0.0F), largest_sum);
    slopes[i] = sum < largest_sum ? 2 * sum : 0;
    first[i] = sum * sum;
  }
  for (int i = 0; i < second_units; ++i) {
    second[i] = dot(&weights[layout::second(i)], first) + weights[layout::second_bias + i];
  }
  for (float& unit : second) unit = std::max(unit, 0.0F);
  for (int i = 0; i < output_units; ++i) {
    scores[i] = dot(&weights[layout::output(i)], second) + weights[layout::output_bias + i];
  }
  return activations;
}

LUDO_FOR_EACH_PROCESSOR void add_gradient(const Floats& weights, const NetInputs& inputs,
                                          const TrainingSample& sample, SmallSet<int> seats,
                                          Floats& gradient) {
  const auto [first, slopes, second, scores] = forward_pass(weights, inputs);
  const Units<output_units> errors = errors_of(scores, sample, seats);
  alignas(64) Units<second_units> second_errors{};
  for (int i = 0; i < output_units; ++i) {
    add_scaled<second_units>(second_errors.data(), &weights[layout::output(i)], errors[i]);
    add_scaled<second_units>(&gradient[layout::output(i)], second.data(), errors[i]);
    gradient[layout::output_bias + i] += errors[i];
  }
  std::array<int, second_units> active;
  int active_count = 0;
  for (int i = 0; i < second_units; ++i) {
    active[active_count] = i;
    active_count += second[i] > 0 ? 1 : 0;
  }
  alignas(64) Units<first_units> first_errors{};
  for (const int i : std::span(active).first(active_count)) {
    add_scaled<first_units>(first_errors.data(), &weights[layout::second(i)], second_errors[i]);
    add_scaled<first_units>(&gradient[layout::second(i)], first.data(), second_errors[i]);
    gradient[layout::second_bias + i] += second_errors[i];
  }
  for (int i = 0; i < first_units; ++i) first_errors[i] *= slopes[i];
  add_scaled<first_units>(&gradient[layout::first_bias], first_errors.data(), 1);
  for (const NetInput input : inputs) {
    add_scaled<first_units>(&gradient[layout::first(input.row)], first_errors.data(),
                            strength_of(input));
  }
}

/// The weights from one index up to another.
struct WeightRange {
  int first;
  int end;
};

constexpr std::array all_ranges{WeightRange{0, layout::size}};
/// Those of the rules, and the last layer.
constexpr std::array broad_ranges{
    WeightRange{layout::first(first_rule_row), layout::first(first_shot_row)},
    WeightRange{layout::first(first_measure_row), layout::first(first_upshot_row)},
    WeightRange{layout::output(0), layout::size}};

/// One step of AdamW for those weights, which also clears their gradient.
LUDO_FOR_EACH_PROCESSOR void adam_step(Optimizer& optimizer, Floats& gradient, float rate,
                                       WeightRange range) {
  constexpr float momentum_kept = 0.9F;
  constexpr float square_kept = 0.999F;
  // Added to every gradient, since numbers that fade towards zero are very slow to work with.
  constexpr float floor = 1e-12F;
  const auto steps = static_cast<float>(optimizer.steps);
  const float step =
      rate * std::sqrt(1 - std::pow(square_kept, steps)) / (1 - std::pow(momentum_kept, steps));
  const float kept = 1 - (rate * weight_decay);
  for (int i = range.first; i < range.end; ++i) {
    const float slope = gradient[i] + floor;
    gradient[i] = 0;
    optimizer.momentum[i] += (slope - optimizer.momentum[i]) * (1 - momentum_kept);
    optimizer.mean_square[i] += ((slope * slope) - optimizer.mean_square[i]) * (1 - square_kept);
    const float moved =
        (optimizer.weights[i] * kept) -
        (step * optimizer.momentum[i] / std::sqrt(optimizer.mean_square[i] + 1e-10F));
    optimizer.weights[i] = std::min(std::max(moved, -largest_weight), largest_weight);
  }
}

/// From -1 to 1.
float random_unit(Seed seed, int index) {
  return (static_cast<float>(split_mix(seed, index) >> 40) / (1 << 23)) - 1;
}

/// In how many steps each hidden unit had any part.
struct Activity {
  std::array<int, first_units> first = {};
  std::array<int, second_units> second = {};
  int steps = 0;

  void note(const Floats& gradient) {
    for (int i = 0; i < first_units; ++i) first[i] += gradient[layout::first_bias + i] != 0 ? 1 : 0;
    for (int i = 0; i < second_units; ++i)
      second[i] += gradient[layout::second_bias + i] != 0 ? 1 : 0;
    ++steps;
  }
};

// A unit that is never active gets no gradient, and would stay idle; up to half the units would be
// lost. It restarts with zero weights in the next layer, so that the net's answers don't change.
void revive_idle_units(Optimizer& optimizer, const Activity& activity) {
  const auto renew = [&](int index, float size) {
    optimizer.weights[index] = size * random_unit(optimizer.steps, index);
    optimizer.momentum[index] = 0;
  };
  for (int unit = 0; unit < first_units; ++unit) {
    if (2 * activity.first[unit] > activity.steps) continue;
    for (int row = 0; row < input_rows; ++row) renew(layout::first(row) + unit, first_spread);
    renew(layout::first_bias + unit, 0);
    for (int next = 0; next < second_units; ++next) renew(layout::second(next) + unit, 0);
  }
  for (int unit = 0; unit < second_units; ++unit) {
    if (2 * activity.second[unit] > activity.steps) continue;
    for (int i = 0; i < first_units; ++i) renew(layout::second(unit) + i, later_spread);
    renew(layout::second_bias + unit, 0);
    for (int seat = 0; seat < output_units; ++seat) renew(layout::output(seat) + unit, 0);
  }
}

}  // namespace

std::unique_ptr<Optimizer> random_optimizer(Seed seed) {
  auto optimizer = std::make_unique<Optimizer>();
  for (int i = 0; i < layout::second_bias; ++i) {
    optimizer->weights[i] =
        random_unit(seed, i) * (i < layout::second(0) ? first_spread : later_spread);
  }
  return optimizer;
}

std::unique_ptr<Optimizer> optimizer_from(const Weights& weights) {
  auto optimizer = std::make_unique<Optimizer>();
  std::ranges::transform(weights, optimizer->weights.begin(),
                         [](float weight) { return weight / one_in_fixed_point; });
  return optimizer;
}

void round_weights(const Floats& exact, Weights& weights) {
  std::ranges::transform(exact, weights.begin(), [](float weight) {
    return static_cast<std::int16_t>((weight * one_in_fixed_point) + std::copysign(0.5F, weight));
  });
}

void train_on(Optimizer& optimizer, std::span<const TrainingSample> samples, float rate,
              Learning learning) {
  const bool is_all = learning == Learning::all_weights;
  Activity activity;
  const auto gradient = std::make_unique<Floats>();
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const Position& position = samples[i].position;
    const Evaluator& evaluator = *samples[i].evaluator;
    add_gradient(optimizer.weights, evaluator.finder().inputs_of(position), samples[i],
                 scored_seats(evaluator.rules(), position.seated(), *position.turn()), *gradient);
    if ((i + 1) % batch_size != 0 && i + 1 < samples.size()) continue;
    activity.note(*gradient);
    ++optimizer.steps;
    for (const WeightRange range : is_all ? std::span<const WeightRange>(all_ranges) : broad_ranges)
      adam_step(optimizer, *gradient, rate, range);
  }
  // A few samples may just happen not to need a unit.
  if (is_all && activity.steps >= 8) revive_idle_units(optimizer, activity);
}

}  // namespace ludo
