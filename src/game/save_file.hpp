// Reading a whole save. This never changes a file.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "base/error.hpp"
#include "base/file.hpp"
#include "game/game.hpp"
#include "game/save_format.hpp"

namespace ludo {

inline constexpr std::size_t largest_save = 32 * megabyte;

struct SavedGame {
  SaveHeader header;
  Game game;
  std::optional<std::size_t> torn_line = std::nullopt;  ///< a last line that was left out
  std::size_t events_begin = 0;  ///< the bytes of the event lines, without that one
  std::size_t events_end = 0;
};

/// `bytes` in UTF-16 are turned into UTF-8. Errors name `path` and the line.
Result<SavedGame> parse_save(std::string& bytes, const std::string& path);
Result<SavedGame> read_save(const std::string& path);

}  // namespace ludo
