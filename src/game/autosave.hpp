// Giving a game its journal, whether it is new or goes on.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bots/roster.hpp"
#include "game/game.hpp"
#include "game/keeping.hpp"

namespace ludo {

struct KeptGame {
  Game game;
  Journal journal;
  std::shared_ptr<Roster> roster;         ///< it has the game's bots
  std::vector<std::string> notices = {};  ///< for the player to read before playing
};

/// Without a path, the game is kept in the library.
Result<KeptGame> keep_new_game(const Library& library, Setup setup,
                               const std::optional<std::string>& path,
                               std::shared_ptr<Roster> roster = std::make_shared<Roster>());

Result<KeptGame> resume_game(const Library& library, const Resumption& resumption,
                             std::shared_ptr<Roster> roster = std::make_shared<Roster>());

}  // namespace ludo
