// The saved games that the menu draws on: one to continue, and the last game's setup.
#pragma once

#include <optional>
#include <string>

#include "game/library/unfinished_search.hpp"
#include "game/model/game.hpp"

namespace ludo {

struct RecentGame {
  std::string path;
  Game game;
};

SearchFor<RecentGame> search_for_unfinished(const Library& library);

/// The rules, players and dice of the game last played.
std::optional<Setup> setup_of_last_game(const Library& library);

}  // namespace ludo
