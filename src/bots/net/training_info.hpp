// What a net learnt from.
#pragma once

#include <cstdint>

#include "ludo/rules.hpp"

namespace ludo {

enum class NetScope : std::uint8_t {
  one_game,   ///< one set of rules and one number of players
  all_round,  ///< any rules and players; only the board, the dice and `teams` are fixed
};

struct TrainingInfo {
  Rules rules = {};
  int players = all_colours.size();
  std::uint64_t games = 0;
  NetScope scope = NetScope::one_game;

  friend bool operator==(const TrainingInfo&, const TrainingInfo&) = default;
};

}  // namespace ludo
