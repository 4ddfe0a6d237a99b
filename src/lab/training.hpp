// Teaching a net, round by round: it plays itself, and then studies those games.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "lab/optimizer.hpp"

namespace ludo {

struct TrainingPlan {
  Rules rules = {};
  int players = all_colours.size();
  std::uint64_t games = 0;
  Seed seed = 0;
  NetScope scope = NetScope::one_game;
};

/// On one machine a plan always gives the same net, whatever the threads and interruptions.
class Training {
public:
  /// Starts from the weights of `start`, a net for the same board, or if it is null from random.
  Training(const TrainingPlan& plan, const Net* start);

  static Result<Training> from_checkpoint(std::string_view bytes);
  std::string checkpoint() const;

  const TrainingPlan& plan() const { return plan_; }
  std::uint64_t games_played() const { return played_; }
  bool is_done() const { return played_ >= plan_.games; }

  void run_round(int threads);

  /// The net as trained so far.
  std::shared_ptr<Net> net() const;

private:
  struct Phase {
    SelfPlayOptions self_play;
    Learning learning;
    float rate;
  };

  TrainingInfo training_info() const { return {plan_.rules, plan_.players, played_, plan_.scope}; }
  std::vector<Evaluator> evaluators_of_round() const;
  std::vector<TrainingSample> play_round(std::span<const Evaluator> evaluators, std::uint64_t games,
                                         int threads) const;
  Phase phase() const;

  TrainingPlan plan_;
  std::unique_ptr<Optimizer> optimizer_;
  std::uint64_t played_ = 0;
};

}  // namespace ludo
