// A player that is a program. The built-in bots have this interface, so a bot that is written and
// tried against it can join them; an installed ludo seats other bots by the bot protocol.
#pragma once

#include <cstdint>

#include "ludo/moves.hpp"
#include "ludo/position.hpp"
#include "ludo/rules.hpp"

namespace ludo {

/// All that a bot may know when it chooses a move. That leaves out the dice to come.
struct Choice {
  Rules rules = {};
  Position position = {};
  Roll roll = {};       ///< `no_roll` if the position has steps in hand
  MoveList moves = {};  ///< two or more, ascending by `from` and then by `step`
  /// Random bits for this choice alone. A bot that takes all its chance from here plays the same
  /// whenever a game reaches this point again.
  std::uint64_t seed = 0;
};

class Bot {
public:
  Bot() = default;
  Bot(const Bot&) = delete;
  Bot& operator=(const Bot&) = delete;
  virtual ~Bot() = default;

  /// Returns one of `choice.moves`. It may be called on any thread, but by one thread at a time.
  virtual Move choose(const Choice& choice) = 0;
};

}  // namespace ludo
