// Games from which the hard bot's net learns.
#pragma once

#include <vector>

#include "base/dice.hpp"
#include "empires/bots/net/net.hpp"
#include "empires/rules/world.hpp"

namespace ludo::empires {

/// The world just after an order, and each player's chance as the rest of the game bore it out.
struct Sample {
  PerColour<Inputs> inputs;
  PerColour<float> chances;
  ColourSet seated;
};

struct Teaching {
  float lambda;         ///< of TD(λ), for each order
  int scripted_in_100;  ///< seats that a script or the medium bot plays to the end
  int varied_in_100;    ///< games with other prices than the usual
};

struct PlayedGame {
  std::vector<Sample> samples;
  int players = 0;
  int rounds = 0;
  std::optional<Win> win;
  bool is_plain = false;  ///< the net played every seat from the start, by the usual numbers
};

PlayedGame play_for_training(const Net& net, const Teaching& teaching, Seed seed);

/// Each seated player's share of the sum of 2 to the power of their scores.
PerColour<float> chances_from(const PerColour<float>& scores, ColourSet seated);

}  // namespace ludo::empires
