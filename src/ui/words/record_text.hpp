#pragma once

#include <string>

#include "game/saves/save_file.hpp"

namespace ludo {

/// The whole game in sentences, round by round.
std::string record_text(const SavedGame& saved);

}  // namespace ludo
