// A whole game between bots, with no table: the loop that the arena spends its time in.
#pragma once

#include <atomic>
#include <cstddef>
#include <functional>

#include "base/dice.hpp"
#include "ludo/bot.hpp"

namespace ludo {

struct PlayoutResult {
  Position position = {};
  std::size_t rolls = 0;
};

/// Sees each move or pass before it is played, with a null move for a pass, and returns false to
/// end the game after it.
using PlayWatcher = std::function<bool(Colour colour, Roll roll, const Move* move)>;

/// Plays as a table with these dice would. Once `stop` is set, no bot is asked again.
PlayoutResult play_out(const Rules& rules, const Position& start, const PerColour<Bot*>& bots,
                       const Dice& dice, const PlayWatcher& watch = {},
                       const std::atomic<bool>& stop = std::atomic(false));

}  // namespace ludo
