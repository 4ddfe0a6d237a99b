// How long two pawns need to get home on an empty board, worked out from the rules.
#pragma once

#include <cstdint>
#include <vector>

#include "ludo/moves.hpp"

namespace ludo {

/// Times are counted in these parts of a turn.
inline constexpr int ticks_in_turn = 256;

struct RaceTime {
  std::int32_t mean = 0;      ///< in ticks
  std::int32_t variance = 0;  ///< in ticks times turns
};

/// The rules of a lone colour with two pawns and one die, as like `rules` as that allows.
Rules solo_rules(const Rules& rules);

/// Red on turn with those pawns, and Yellow in its yard.
Position solo_position(Progress rear, Progress front);

class SoloRace {
public:
  /// Takes the rules of solo_rules.
  explicit SoloRace(const Rules& rules);

  /// With the moves that are fastest on average. Neither pawn may be `behind_start`.
  RaceTime time_of(Progress rear, Progress front) const { return times_[index_of(rear, front)]; }

  static std::size_t index_of(Progress rear, Progress front) {
    return (front * (front + 1) / 2) + rear;
  }

private:
  /// Fills in the states whose front pawn is between those two.
  void solve(const Rules& rules, Progress highest, Progress lowest, int sweeps);

  std::vector<RaceTime> times_;
};

}  // namespace ludo
