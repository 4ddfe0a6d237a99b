#include "lab/training.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "base/parallel.hpp"
#include "bots/net/net_file.hpp"
#include "lab/house_rules.hpp"

namespace ludo {
namespace {

constexpr BinaryFormat checkpoint_kind{"ludo-checkpoint", 2, 2 * sizeof(Optimizer)};

/// Enough games that the samples of one step come from different games.
constexpr std::uint64_t games_in_round(NetScope scope) {
  return scope == NetScope::duel ? 768 : 256;
}
/// A shorter game is followed by more under the same rules, which all count as one. Short games are
/// the sharpest, and would otherwise give a small part of the samples.
constexpr std::size_t fewest_rolls(NetScope scope) {
  return scope == NetScope::all_round ? 300 : 1;
}
constexpr int house_rules_in_round = 128;
/// Each round's samples are trained on this often, since playing costs several times as much.
constexpr int epochs_in_round = 2;
/// The errors of many rules are noisier than those of one game.
constexpr float highest_rate(NetScope scope) {
  return scope == NetScope::one_game ? 0.0025F : 0.0015F;
}

/// A short memory of errors has the least noise, and so teaches the best moves. The search puts a
/// duel's chances right, but an all-round net's would be left many points off.
constexpr float lambda_for(NetScope scope) {
  if (scope == NetScope::duel) return 0.6F;
  return scope == NetScope::one_game ? 0.8F : 0.88F;
}

constexpr float calibration_rate = 0.0002F;

/// Not std::shuffle, which differs between libraries.
void shuffle(std::vector<TrainingSample>& samples, Seed seed) {
  for (std::size_t left = samples.size(); left > 1; --left) {
    std::swap(samples[left - 1], samples[split_mix(seed, left) % left]);
  }
}

/// The numbers of an Optimizer that a checkpoint keeps: all but the rows that the net doesn't have.
template <typename Numbers>
auto parts_in_use(Numbers& numbers, const TrainingInfo& net, int version) {
  const std::span all(numbers.begin(), numbers.end());
  std::vector<decltype(all.first(0))> parts;
  for (int row = 0; row < input_rows; ++row) {
    if (has_row(net, version, row)) parts.push_back(all.subspan(layout::first(row), first_units));
  }
  parts.push_back(all.subspan(layout::first_bias));
  return parts;
}

/// Whether every weight fits a net's fixed point, and no running mean would lead to a misfit.
bool is_sound(const Optimizer& optimizer) {
  const auto fits = [](float weight) {
    const float fixed = weight * (1 << fraction_bits);
    return fixed >= INT16_MIN && fixed <= INT16_MAX;
  };
  const auto is_finite = [](float number) { return std::isfinite(number); };
  return std::ranges::all_of(optimizer.weights, fits) &&
         std::ranges::all_of(optimizer.momentum, is_finite) &&
         std::ranges::all_of(optimizer.mean_square,
                             [&](float number) { return is_finite(number) && number >= 0; });
}

}  // namespace

Training::Training(const TrainingPlan& plan, const Net* start)
    : plan_(plan),
      optimizer_(start != nullptr ? optimizer_from(start->weights) : random_optimizer(plan.seed)) {}

std::shared_ptr<Net> Training::net() const {
  auto net = std::make_shared<Net>();
  net->training_info = training_info();
  round_weights(optimizer_->weights, net->weights);
  const int version = version_for(training_info());
  for (int row = 0; row < input_rows; ++row) {
    if (!has_row(net->training_info, version, row))
      std::fill_n(&net->weights[layout::first(row)], first_units, 0);
  }
  return net;
}

// A small error in each roll adds up over a long game. So the run ends with whole games as `hard`
// plays them, whose noise would spoil the moves if all weights learnt from them.
Training::Phase Training::phase() const {
  const std::uint64_t for_chances = plan_.scope == NetScope::duel ? 0 : plan_.games / 8;
  const std::uint64_t for_moves = plan_.games - for_chances;
  const auto share_left = [&](std::uint64_t end, std::uint64_t length) {
    return static_cast<float>(end - played_) / static_cast<float>(length);
  };
  if (played_ >= for_moves) {
    return {{1, false},
            Learning::broad_weights,
            calibration_rate * share_left(plan_.games, for_chances)};
  }
  // The rate rises over the first steps, which would otherwise shake what a net already knows.
  constexpr float warmup_steps = 500;
  const float warmup = std::min(static_cast<float>(optimizer_->steps + 100) / warmup_steps, 1.0F);
  return {{lambda_for(plan_.scope), true},
          Learning::all_weights,
          highest_rate(plan_.scope) * warmup * share_left(for_moves, for_moves)};
}

void Training::run_round(int threads) {
  const std::uint64_t games = std::min(games_in_round(plan_.scope), plan_.games - played_);
  const std::vector<Evaluator> evaluators = evaluators_of_round();
  std::vector<TrainingSample> samples = play_round(evaluators, games, threads);
  for (int epoch = 0; epoch < epochs_in_round; ++epoch) {
    shuffle(samples, split_mix(plan_.seed, optimizer_->steps));
    train_on(*optimizer_, samples, phase().rate, phase().learning);
  }
  played_ += games;
}

std::vector<Evaluator> Training::evaluators_of_round() const {
  const std::shared_ptr<const Net> current_net = net();
  if (plan_.scope == NetScope::one_game) return {Evaluator(current_net, plan_.rules)};
  std::vector<Evaluator> evaluators;
  evaluators.reserve(house_rules_in_round);
  for (int i = 0; i < house_rules_in_round; ++i) {
    const Seed seed = split_mix(~plan_.seed, played_ + i);
    evaluators.emplace_back(current_net, draw_house_rules(plan_.rules, plan_.scope, seed));
  }
  return evaluators;
}

std::vector<TrainingSample> Training::play_round(std::span<const Evaluator> evaluators,
                                                 std::uint64_t games, int threads) const {
  const bool any_players =
      plan_.scope != NetScope::one_game && plan_.scope != NetScope::duel && !plan_.rules.teams;
  std::vector<std::vector<TrainingSample>> by_game(games);
  run_on_threads(threads, games, [&](std::size_t game) {
    const int players = any_players ? 2 + static_cast<int>(game % 3) : plan_.players;
    std::vector<TrainingSample>& samples = by_game[game];
    for (Seed seed = Dice(plan_.seed).game_seed(played_ + game);
         samples.size() < fewest_rolls(plan_.scope); seed = split_mix(seed, 0)) {
      const auto more =
          play_itself(evaluators[game % evaluators.size()], players, seed, phase().self_play);
      samples.insert(samples.end(), more.begin(), more.end());
    }
  });

  std::vector<TrainingSample> samples;
  for (const auto& game : by_game) samples.insert(samples.end(), game.begin(), game.end());
  return samples;
}

std::string Training::checkpoint() const {
  std::string body;
  const int version = version_for(training_info());
  put_training_info(body, training_info());
  for (const std::uint64_t number : {plan_.games, plan_.seed, optimizer_->steps}) {
    put_number(body, number, 8);
  }
  for (const Floats* floats :
       {&optimizer_->weights, &optimizer_->momentum, &optimizer_->mean_square}) {
    for (const auto part : parts_in_use(*floats, training_info(), version)) {
      for (const float number : part) put_number(body, std::bit_cast<std::uint32_t>(number), 4);
    }
  }
  return pack_binary(checkpoint_kind, version, body);
}

Result<Training> Training::from_checkpoint(std::string_view bytes) {
  const auto file = unpack_binary(checkpoint_kind, bytes);
  if (!file) return Failed(file.error());
  ByteReader reader(file->body);
  const auto training_info = take_training_info(reader, file->version);
  if (!training_info) return Failed(training_info.error());
  Training training({training_info->rules, training_info->players, reader.number(8),
                     reader.number(8), training_info->scope},
                    nullptr);
  training.played_ = training_info->games;
  training.optimizer_ = std::make_unique<Optimizer>();
  Optimizer& optimizer = *training.optimizer_;
  optimizer.steps = reader.number(8);
  for (Floats* floats : {&optimizer.weights, &optimizer.momentum, &optimizer.mean_square}) {
    for (const auto part : parts_in_use(*floats, *training_info, file->version)) {
      for (float& number : part) {
        number = std::bit_cast<float>(static_cast<std::uint32_t>(reader.number(4)));
      }
    }
  }
  if (!reader.fits() || !is_sound(optimizer) || training.played_ > training.plan_.games)
    return wrong_contents();
  return training;
}

}  // namespace ludo
