// What the menu remembers. It comes from the saves, so there is no other file to keep.
#pragma once

#include <optional>
#include <string>

#include "game/library.hpp"
#include "game/settings.hpp"

namespace ludo {

struct RecentGame {
  std::string path;
  Game game;
};

/// It looks only among the last few, so that a large library doesn't hold up the first screen.
std::optional<RecentGame> recent_unfinished_game(const Library& library);

/// The rules, players and dice of the game last played, or else those of the settings.
Setup suggested_setup(const Library& library, const Settings& settings);

}  // namespace ludo
