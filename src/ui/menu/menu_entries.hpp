// The entries of the main menu, on the full screen and in plain mode alike.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/library/recent_games.hpp"
#include "ui/screen.hpp"

namespace ludo {

struct MenuEntry {
  char key;          ///< on the full screen
  std::string word;  ///< in plain mode, in every language
  std::string label;
  Effect effect;
  std::string help;
  std::string plain_help = help;
};

/// Continue comes first, if there is an unfinished game.
std::vector<MenuEntry> menu_entries(const std::optional<RecentGame>& unfinished);

}  // namespace ludo
