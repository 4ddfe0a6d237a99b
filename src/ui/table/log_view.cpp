#include "ui/table/log_view.hpp"

#include <vector>

#include "base/text.hpp"
#include "ui/words/names.hpp"
#include "ui/words/story.hpp"

namespace ludo {
namespace {

struct LogEntry {
  Colour colour;
  std::string text;
};

// The log is the opening throws, then who begins, then the plays.

std::size_t log_length(const Game& game) {
  return game.opening().throws().size() + (game.first_player() ? 1 : 0) + game.plays().size();
}

LogEntry log_entry(const Game& game, std::size_t index) {
  const auto throws = game.opening().throws();
  if (index < throws.size()) return {throws[index].colour, tell_opening_throw(game, throws[index])};
  if (index == throws.size()) return {*game.first_player(), tell_beginning(game)};
  const Play& play = game.plays()[index - throws.size() - 1];
  return {play.colour(), tell_play(game, play)};
}

}  // namespace

void draw_log(Grid& grid, Rect area, const Theme& theme, const Game& game, bool with_last_entry) {
  constexpr int indent = 2;
  const std::size_t end = log_length(game) - (with_last_entry ? 0 : 1);
  int row = area.size.height;
  for (std::size_t index = end; index > 0; --index) {
    const LogEntry entry = log_entry(game, index - 1);
    const bool newest = index == end;
    auto lines = wrapped(entry.text, area.size.width - indent);
    if (std::ssize(lines) > row) {
      if (!newest || row <= 0) break;
      lines.resize(row);
    }
    row -= static_cast<int>(lines.size());
    grid.put(area.at(0, row), colour_letter(entry.colour), theme.players[entry.colour].pawn);
    for (int i = 0; i < std::ssize(lines); ++i) {
      grid.put(area.at(indent, row + i), lines[i], newest ? Style{} : theme.faint);
    }
  }
}

}  // namespace ludo
