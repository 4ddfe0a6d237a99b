// A game for other programs to read. Undone rolls, and a roll that awaits its move, are left out.
#pragma once

#include <string>

#include "game/saves/save_file.hpp"

namespace ludo {

/// One line for each roll after it was decided who begins.
std::string record_json(const Game& game);

/// Valid by docs/ludo-game.xsd.
std::string record_xml(const SavedGame& saved);

}  // namespace ludo
