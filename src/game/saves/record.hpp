// A game for other programs to read. Undone rolls, and a roll that awaits its move, are left out.
#pragma once

#include <string>

#include "base/formats/json.hpp"
#include "game/saves/save_file.hpp"

namespace ludo {

/// The position, the roll and the move.
Json play_json(const Play& play);

/// One line for each move or pass.
std::string record_json(const Game& game);

/// Valid by docs/ludo-game.xsd.
std::string record_xml(const SavedGame& saved);

}  // namespace ludo
