// A game's story as entries: the opening throws, then who begins, then the plays.
#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "game/model/game.hpp"
#include "game/table/online_status.hpp"
#include "grid/grid.hpp"
#include "ui/kit/theme.hpp"

namespace ludo {

struct LogEntry {
  Colour colour;
  std::string text;
};

/// A line of chat, which stands in the log before the entry with that index.
struct LoggedChat {
  std::size_t before;
  ChatLine line;
};

std::size_t log_length(const Game& game);
LogEntry log_entry(const Game& game, std::size_t index);

/// As many entries as fit, up to `end`. If `end` is short of `length`, a last line says so.
void draw_log(Grid& grid, Rect area, const Theme& theme, const Game& game, std::size_t end,
              std::size_t length, std::span<const LoggedChat> chat = {});

}  // namespace ludo
