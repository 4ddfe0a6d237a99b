#include "ui/play/log_view.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "ui/kit/frame.hpp"
#include "ui/words/names.hpp"
#include "ui/words/online_words.hpp"
#include "ui/words/story.hpp"

namespace ludo {

std::size_t log_length(const Game& game) {
  return game.opening().throws().size() + (game.first_player() ? 1 : 0) + game.plays().size();
}

LogEntry log_entry(const Game& game, std::size_t index) {
  const auto throws = game.opening().throws();
  if (index < throws.size()) return {throws[index].colour, tell_opening_throw(game, throws[index])};
  if (index == throws.size()) return {*game.first_player(), tell_beginning(game)};
  const std::size_t number = index - throws.size() - 1;
  const Play& play = game.plays()[number];
  std::string text;
  for (const SeatChanged& change : game.seat_changes_before(number))
    text += tell_seat_change(change) + " ";
  return {play.colour(), text + tell_play(game, play)};
}

void draw_log(Grid& grid, Rect area, const Theme& theme, const Game& game, std::size_t end,
              std::size_t length, std::span<const LoggedChat> chat) {
  constexpr int indent = 2;
  int row = area.size.height;
  if (row <= 0) return;

  if (end < length && row > 1) {
    const auto hidden = static_cast<long>(length - end);
    grid.put(
        area.at(0, --row),
        fmt::format("{} {}", theme.symbols.more_below,
                    trn("{count} newer line", "{count} newer lines", hidden, "count"_a = hidden)),
        theme.strong);
    grid.on_click(area.below(row), Key::escape);
  }
  const int last_row = row;
  const auto put_entry = [&](std::optional<Colour> colour, const std::string& text, Style style) {
    const int rows = static_cast<int>(wrapped(text, area.size.width - indent).size());
    if (row == 0 || (rows > row && row < last_row)) return false;
    const int top = std::max(0, row - rows);
    if (colour) grid.put(area.at(0, top), colour_letter(*colour), theme.players[*colour].pawn);
    put_wrapped(grid, {area.at(indent, top), {area.size.width - indent, row - top}}, text, style);
    row = top;
    return true;
  };
  while (end < length && !chat.empty() && chat.back().before > end)
    chat = chat.first(chat.size() - 1);
  for (std::size_t index = std::min(end, length);; --index) {
    for (; !chat.empty() && chat.back().before >= index; chat = chat.first(chat.size() - 1)) {
      if (!put_entry(chat.back().line.colour, tell_chat(chat.back().line), theme.strong)) return;
    }
    if (index == 0) return;
    const LogEntry entry = log_entry(game, index - 1);
    if (!put_entry(entry.colour, entry.text, index == end || end < length ? Style{} : theme.faint))
      return;
  }
}

}  // namespace ludo
