// Reading a whole save. This never changes a file.
#pragma once

#include <string>

#include "base/error.hpp"
#include "game/model/game.hpp"
#include "game/saves/save_format.hpp"
#include "game/saves/save_lines.hpp"

namespace ludo {

struct SavedGame {
  SaveHeader header;
  Game game;
  SaveExtent extent = {};
};

/// See read_save_lines.
Result<SavedGame> parse_save(std::string_view text, const std::string& path);
Result<SavedGame> read_save(const std::string& path);

}  // namespace ludo
