#include "ui/play/log_view.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "rules/standing.hpp"
#include "ui/kit/frame.hpp"
#include "ui/kit/paint.hpp"
#include "ui/words/names.hpp"
#include "ui/words/online_words.hpp"
#include "ui/words/remarks.hpp"
#include "ui/words/story.hpp"
#include "ui/words/turn_words.hpp"

namespace ludo {
namespace {

constexpr int log_indent = 4;

std::size_t entries_before_plays(const Game& game) {
  return game.opening().throws().size() + 1;
}

LogEntry opening_entry(const Game& game, std::size_t index) {
  const auto throws = game.opening().throws();
  if (index < throws.size()) return {throws[index].colour, tell_opening_throw(game, throws[index])};
  return {*game.first_player(), tell_beginning(game)};
}

/// Whether the entry before that index and the one at it are plays of one turn.
bool is_inside_turn(const Game& game, std::size_t index) {
  const std::size_t first = entries_before_plays(game);
  return index > first && index < log_length(game) &&
         game.plays()[index - first].colour() == game.plays()[index - first - 1].colour();
}

/// Fills an area from its bottom row upwards.
class LogWriter {
public:
  LogWriter(Grid& grid, Rect area, const Theme& theme, const Game& game)
      : grid_(grid), area_(area), theme_(theme), game_(game), row_(area.size.height) {
    for (const Colour colour : clockwise(game.position().seated()))
      name_width_ = std::max(name_width_, columns_of(short_player_name(game.seats(), colour)));
    name_width_ = std::min(name_width_, area.size.width / 5);
  }

  bool is_full() const { return row_ <= 0; }

  /// Only the newest text is shown in part.
  void put_text(std::optional<Colour> colour, const std::string& text, Style style) {
    const int width = area_.size.width - log_indent;
    const int rows = static_cast<int>(wrapped(text, width).size());
    const bool fits = rows <= row_ || row_ == area_.size.height;
    const int top = std::max(0, row_ - rows);
    if (fits && colour) draw_chip(grid_, area_.at(0, top), theme_, *colour);
    if (fits) put_wrapped(grid_, {area_.at(log_indent, top), {width, row_ - top}}, text, style);
    row_ = top;
  }

  void put_turn(std::span<const Play> plays, const std::string& remark) {
    constexpr int rolls_width = 3;
    const std::string rolls = padded(tell_rolls(game_.rules(), plays), rolls_width);
    const int gap = area_.size.width >= 44 ? 2 : 1;
    const int start = log_indent + name_width_ + columns_of(rolls) + (2 * gap);
    const TurnText turn = tell_turn(game_, plays, area_.size.width - start);
    const int after = start + columns_of(turn.text) + 2;
    const bool is_beside = after + columns_of(remark) <= area_.size.width;
    // In a short log, a row of its own would hide somebody's turn.
    if (!is_beside && !remark.empty() && area_.size.height > 4 && row_ > 2)
      put_text(std::nullopt, remark, {});
    const Rect line = area_.below(--row_);
    const Colour colour = plays.front().colour();
    const Style style = turn.is_feat ? theme_.strong : Style{};
    draw_chip(grid_, line.corner, theme_, colour);
    grid_.put(line.at(log_indent, 0),
              cut_to(short_player_name(game_.seats_at(plays.back()), colour), name_width_), style);
    grid_.put(line.at(log_indent + name_width_ + gap, 0), rolls, theme_.faint);
    grid_.put(line.at(start, 0), turn.text, style);
    if (is_beside) grid_.put(line.at(after, 0), remark);
  }

private:
  Grid& grid_;
  Rect area_;
  const Theme& theme_;
  const Game& game_;
  int row_;
  int name_width_ = 0;
};

std::string remark_among(const Game& game, std::size_t first_play, std::size_t end_play) {
  for (std::size_t play = first_play; play < end_play; ++play) {
    const auto remark = remark_on_play(game, play);
    if (!remark) continue;
    const bool is_by_mover = remark->by == game.plays()[play].colour();
    return is_by_mover ? in_quotes(remark->words) : tell_remark(game.seats(), *remark);
  }
  return {};
}

}  // namespace

std::size_t log_length(const Game& game) {
  return game.opening().throws().size() + (game.first_player() ? 1 : 0) + game.plays().size();
}

std::vector<LogEntry> log_entries(const Game& game) {
  std::vector<LogEntry> entries;
  for (std::size_t index = 0; index < log_length(game) - game.plays().size(); ++index)
    entries.push_back(opening_entry(game, index));
  for (std::size_t index = 0; index <= game.plays().size(); ++index) {
    for (const SeatChanged& change : game.seat_changes_before(index))
      entries.push_back({change.colour, tell_seat_change(change)});
    if (index < game.plays().size())
      entries.push_back({game.plays()[index].colour(), tell_play(game, game.plays()[index])});
  }
  return entries;
}

std::size_t scrolled_log_end(const Game& game, std::size_t end, int lines) {
  const std::size_t limit = lines < 0 ? 1 : log_length(game);
  end = std::min(end, log_length(game));
  for (int left = std::abs(lines); left > 0 && end != limit && end > 0;) {
    end = lines < 0 ? end - 1 : end + 1;
    if (!is_inside_turn(game, end)) --left;
  }
  return end;
}

void draw_log(Grid& grid, Rect area, const Theme& theme, const Game& game, LogPart part) {
  auto& [end, length, chat, bots_talk] = part;
  if (end < length && area.size.height > 1) {
    const Rect last = area.below(--area.size.height);
    grid.put(last.corner, fmt::format("{} {}", theme.symbols.more_below, tr("newer lines")),
             theme.strong);
    grid.on_click({last.corner, {area.size.width, 1}}, Key::escape);
  }
  while (end < length && !chat.empty() && chat.back().before > end)
    chat = chat.first(chat.size() - 1);

  const std::size_t first = entries_before_plays(game);
  LogWriter writer(grid, area, theme, game);
  for (std::size_t index = std::min(end, length); !writer.is_full();) {
    if (!chat.empty() && chat.back().before >= index) {
      writer.put_text(chat.back().line.colour, tell_chat(chat.back().line), theme.strong);
      chat = chat.first(chat.size() - 1);
    } else if (index > first) {
      const std::size_t after = index - first;
      index = scrolled_log_end(game, index, -1);
      writer.put_turn(game.plays().first(after).subspan(index - first),
                      bots_talk ? remark_among(game, index - first, after) : "");
    } else if (index > 0) {
      const LogEntry entry = opening_entry(game, --index);
      writer.put_text(entry.colour, entry.text, {});
    } else {
      break;
    }
  }
}

}  // namespace ludo
