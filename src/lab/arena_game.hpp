// One game of a match.
#pragma once

#include <atomic>
#include <cstdint>
#include <string>
#include <vector>

#include "lab/arena.hpp"

namespace ludo {

/// Entrants are known by their place in the list of seats.
struct GameResult {
  struct BotFault {
    int entrant;
    std::string cause;
  };

  SmallSet<int> winners = {};
  std::size_t rolls = 0;
  std::vector<BotFault> faults = {};
  std::string save = {};  ///< the file's text, if games are saved
};

/// Plays game number `index`, from 0, in which every entrant sits that many seats further on.
/// Once `stop` is set, it returns early, and the result means nothing.
GameResult play_arena_game(const ArenaPlan& plan, const std::vector<Player>& players,
                           std::uint64_t index, const std::atomic<bool>& stop);

}  // namespace ludo
