// A net plays itself, and each position gets a better estimate than the net's own.
#pragma once

#include <array>
#include <vector>

#include "base/dice.hpp"
#include "bots/net/judge.hpp"

namespace ludo {

struct Lesson {
  const Judge* judge;  ///< that played the game, and knows its rules
  Position position;
  PerColour<float> chances;  ///< what the net should have said
};

/// One lesson for each roll of a game.
std::vector<Lesson> play_itself(const Judge& judge, int players, Seed seed);

}  // namespace ludo
