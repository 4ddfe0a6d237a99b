// A net plays itself, and each position gets a better estimate than the net's own.
#pragma once

#include <array>
#include <vector>

#include "base/dice.hpp"
#include "bots/net/evaluator.hpp"

namespace ludo {

struct TrainingSample {
  const Evaluator* evaluator;  ///< the evaluator that played the game, and knows its rules
  Position position;
  PerColour<float> chances;  ///< what the net should have said
};

struct SelfPlayOptions {
  float lambda;   ///< the share of each error that is passed back to the roll before
  bool explores;  ///< whether some moves are made at random
};

/// One sample for each roll of a game.
std::vector<TrainingSample> play_itself(const Evaluator& evaluator, int players, Seed seed,
                                        SelfPlayOptions options);

}  // namespace ludo
