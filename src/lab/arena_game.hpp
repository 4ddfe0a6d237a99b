// One game of a match.
#pragma once

#include <atomic>
#include <cstdint>
#include <vector>

#include "lab/arena.hpp"

namespace ludo {

/// Plays game number `index`, from 0, in which every entrant sits `index` seats further on. Once
/// `stop` is set, it returns early, and the result means nothing.
GameResult play_arena_game(const ArenaPlan& plan, const std::vector<SeatedBot>& players,
                           std::uint64_t index, const std::atomic<bool>& stop);

}  // namespace ludo
