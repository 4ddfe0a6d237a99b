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
/// The whole story in sentences, with the changes of seat.
std::vector<LogEntry> log_entries(const Game& game);

/// Where the log ends if it is scrolled by that many lines from `end`; a turn is one line.
std::size_t scrolled_log_end(const Game& game, std::size_t end, int lines);

struct LogPart {
  std::size_t end;
  std::size_t length;  ///< if `end` is short of it, a last line says so
  std::span<const LoggedChat> chat = {};
  bool bots_talk = false;
};

/// A line for each turn, as many as fit, and the chat between them.
void draw_log(Grid& grid, Rect area, const Theme& theme, const Game& game, LogPart part);

}  // namespace ludo
