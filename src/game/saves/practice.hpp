// Trying a game again from one of its positions.
#pragma once

#include <optional>
#include <string>

#include "game/saves/journaled_game.hpp"

namespace ludo {

struct Retry {
  Game from;                ///< the game at the point to retry, which is not its end
  bool keeps_roll = false;  ///< whether to keep the roll that awaits its move in `from`
  bool is_puzzle = false;
};

/// A new game with the same rules and players. Among bots alone, a person takes the colour on turn,
/// and `medium` stands in for a bot that the roster lacks. The notices say so.
Result<JournaledGame> start_practice_game(const Library& library, const Retry& retry, Seed seed,
                                          const std::optional<std::string>& path,
                                          const std::shared_ptr<Roster>& roster);

}  // namespace ludo
