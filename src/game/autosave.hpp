// Giving a game its journal, whether it is new or goes on.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/journal.hpp"
#include "bots/roster.hpp"
#include "game/game.hpp"
#include "game/library.hpp"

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

struct Resumption {
  std::string path;
  /// Either asks to go on from a copy, which is kept in the library unless it has a path.
  bool copy = false;
  std::optional<std::string> copy_path = std::nullopt;
  /// Asked whether to go on from a copy when another program holds the file.
  std::function<bool()> offer_copy = [] { return false; };
  std::shared_ptr<Roster> roster = std::make_shared<Roster>();
};

Result<KeptGame> resume_game(const Library& library, const Resumption& resumption);

}  // namespace ludo
