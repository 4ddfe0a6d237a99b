// Giving a game its journal, whether the game is new or resumed.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bots/roster.hpp"
#include "game/model/game.hpp"
#include "game/saves/save_journal.hpp"

namespace ludo {

struct JournaledGame {
  Game game;
  Journal journal;
  std::shared_ptr<Roster> roster;         ///< has the game's bots
  std::vector<std::string> notices = {};  ///< for the player to read before playing
};

/// Without a path, the game is saved in the library.
Result<JournaledGame> start_game(const Library& library, Setup setup,
                                 const std::optional<std::string>& path,
                                 std::shared_ptr<Roster> roster = std::make_shared<Roster>());

Result<JournaledGame> resume_game(const Library& library, const ResumeOptions& resume_options,
                                  std::shared_ptr<Roster> roster = std::make_shared<Roster>());

}  // namespace ludo
