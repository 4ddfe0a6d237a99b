// What a net learnt from.
#pragma once

#include <cstdint>

#include "rules/standing.hpp"

namespace ludo {

enum class NetScope : std::uint8_t {
  one_game,     ///< one set of rules and one number of players
  all_round,    ///< any players and rules, but for the few that `draw_house_rules` keeps
  duel,         ///< the same for two players with two pawns each
  all_round_1,  ///< an all-round net from a file of version 1
};

constexpr bool has_forecast(NetScope scope) {
  return scope == NetScope::all_round || scope == NetScope::duel;
}

constexpr bool is_duel(const Rules& rules, int players) {
  return players == 2 && rules.pawns == 2 && rules.dice_count == 1;
}

struct TrainingInfo {
  Rules rules = {};
  int players = all_colours.size();
  std::uint64_t games = 0;
  NetScope scope = NetScope::one_game;

  friend bool operator==(const TrainingInfo&, const TrainingInfo&) = default;
};

/// Whether an all-round net learnt only rules under which some pawns need not get home.
inline bool is_for_spares(const TrainingInfo& net) {
  return net.scope == NetScope::all_round && spare_pawns_of(net.rules) > 0;
}

}  // namespace ludo
