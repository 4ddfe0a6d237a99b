// Puts the view of a game together, with a panel or without.
#include <algorithm>

#include <fmt/format.h>

#include "base/text/text.hpp"
#include "rules/roll.hpp"
#include "ui/kit/big_letters.hpp"
#include "ui/play/game_layout.hpp"
#include "ui/play/log_view.hpp"
#include "ui/play/panel.hpp"

namespace ludo {
namespace {

int lines_for_others(const Game& game) {
  return game.position().seated().size() - 1;
}

void draw_view_log(Grid& grid, Rect area, const Theme& theme, const Game& game,
                   const GameView& view) {
  if (!view.log_scrolled_to) {
    for (const std::string& remark : view.remarks)
      area = area.below(put_wrapped(grid, area, remark, theme.strong));
  }
  if (view.is_live) grid.on_click(area, key_of('l'));
  draw_log(grid, area, theme, game,
           {view.log_scrolled_to.value_or(view.log_end), view.log_end, view.logged_chat,
            view.bots_talk});
}

/// The message or the detail, and the log in the rows that those leave.
/// A move's outcome that would crowd the log goes in the `spare_room`, if it fits there.
void draw_words(Grid& grid, Rect area, const Theme& theme, const Game& game, const GameView& view,
                Rect spare_room = {}) {
  constexpr int most_rows = 4;
  const int spare = area.size.height - lines_for_others(game);
  std::string words = view.message.empty() ? view.detail : view.message;
  const auto fits = [&](int width, int rows) {
    return rows > 0 && std::ssize(wrapped(view.outcome, width)) <= rows;
  };
  if (words.empty() && view.remarks.empty() && fits(area.size.width, spare)) {
    words = view.outcome;
  } else if (fits(spare_room.size.width, spare_room.size.height)) {
    put_wrapped(grid, spare_room, view.outcome);
  }
  const int used = view.log_scrolled_to && spare < 2
                       ? 0
                       : put_wrapped(grid, area.top(most_rows), words, theme.strong);
  // The log keeps its place and its length while those words come and go.
  const int kept_free = view.remarks.empty() ? std::clamp(spare, 0, 2) : 0;
  draw_view_log(grid, area.below(std::max(used, kept_free)), theme, game, view);
}

void draw_victory(Grid& grid, const BoardShape& board, const Theme& theme, const GameView& view) {
  draw_confetti(grid, board.area(), theme, *view.confetti);
  const Style style = banner_style(theme, view);
  const auto big = BigText::fitting(view.banner, board.area().shrunk(3, 3).size, theme);
  const Size text =
      big ? big->size() : Size{std::min(columns_of(view.banner), board.size().width - 6), 1};
  const Rect inner{board.corner + centred_in(board.size(), text).corner, text};
  grid.fill(inner.shrunk(-3, -2), theme.medals.front());
  grid.fill(inner.shrunk(-2, -1), style);
  big ? big->draw(grid, inner, {.back = style.fore}) : draw_banner(grid, inner, view.banner, style);
}

void draw_with_panel(Grid& grid, const GameLayout& layout, const Theme& theme, const Game& game,
                     const GameView& view) {
  draw_title(grid, layout.title, theme, view.title, view.status, view.alarm);
  const int used = draw_panel(grid, layout.side, theme, game, view);
  draw_words(grid, layout.below.size.height > 0 ? layout.below : layout.side.below(used + 1), theme,
             game, view);
}

/// The banner above a small board also says what the words beside the die would.
void draw_top_banner(Grid& grid, const GameLayout& layout, const Theme& theme,
                     const GameView& view) {
  const Rect row = layout.title;
  const Style style = banner_style(theme, view);
  const int room = row.size.width - 2;
  std::string aside = view.prompt.empty() || view.dice_are_dark ? view.headline : view.prompt;
  if (layout.side.size.width >= strip_for_moves)
    aside = view.choices.empty() ? view.status : view.prompt;
  // A narrow strip has no room for what a bonus is for.
  if (view.hand && view.hand->steps.shortest() > die_faces &&
      columns_of(view.hand->label) + 4 > layout.side.size.width)
    aside = fmt::format("{} {}", view.hand->label, steps_text(view.hand->steps));
  if (view.alarm || !view.is_live) aside = view.status;
  if (!view.alarm && columns_of(view.banner) + 2 + columns_of(aside) > room) aside.clear();
  grid.fill(row, style);
  grid.put(row.at(1, 0), cut_to(view.banner, room - columns_of(aside)), style);
  grid.put(row.at(1 + room - columns_of(aside), 0), aside, style);
  grid.cursor = row.at(1, 0);
}

/// Returns what is left of the strip.
Rect draw_strip_banner(Grid& grid, Rect strip, const Theme& theme, const GameView& view) {
  constexpr int rows = 2;
  auto lines = wrapped(view.banner, strip.size.width);
  lines.resize(rows);
  if (view.alarm || (!view.is_live && lines[1].empty())) lines[1] = view.status;
  for (int row = rows - 1; row >= 0; --row) {
    draw_banner(grid, strip.below(row).top(1), lines[row],
                row > 0 && view.alarm ? theme.alarm : banner_style(theme, view));
  }
  return strip.below(rows);
}

/// A warning that the rows below the board can't hold takes the keys' row before the board's last.
bool warning_covers_keys(const GameLayout& layout, const GameView& view) {
  return !layout.has_panel && view.warns && view.message.empty() &&
         std::ssize(wrapped(view.detail, layout.below.size.width)) > layout.below.size.height;
}

void draw_with_strip(Grid& grid, const GameLayout& layout, const Theme& theme, const Game& game,
                     const GameView& view) {
  Rect side = layout.side;
  if (layout.title.size.height > 0) {
    draw_top_banner(grid, layout, theme, view);
  } else {
    side = draw_strip_banner(grid, side, theme, view);
  }
  const Rect spare_room = draw_strip(grid, side, theme, game, view).below(1);
  const bool is_narrow = side.size.width < strip_for_moves;
  Rect area = layout.below;
  const std::string& words = view.message.empty() ? view.detail : view.message;
  if (view.warns && std::ssize(wrapped(words, area.size.width)) >= area.size.height) {
    if (warning_covers_keys(layout, view)) ++area.size.height;
    put_whole(grid, area, words, theme.strong);
    // The warning has taken the row of the numbers to click.
    if (is_narrow && view.asks_for_number && spare_room.size.height >= 3)
      draw_choices(grid, spare_room, theme, view);
    return;
  }
  if (is_narrow && !view.log_scrolled_to) {
    // A message, the coach's remarks and the others' turns are worth more than a row for each move.
    const int for_words = view.message.empty() && view.remarks.empty() ? lines_for_others(game) : 4;
    const int least = view.message.empty() || area.size.height > 1 ? 1 : 0;
    int rows = std::max(least, area.size.height - for_words);
    if (!view.outcome.empty() && rows > std::ssize(view.choices)) --rows;
    area = area.below(draw_choices(grid, area.top(rows), theme, view));
  }
  draw_words(grid, area, theme, game, view, is_narrow ? Rect{} : spare_room.shrunk(1, 0));
}

}  // namespace

Grid draw_game(GameView view, const Game& game, const Theme& theme, Size window) {
  if (!window.holds(usual_window) && view.message.empty() && !view.gist.empty()) {
    view.message = view.gist;
    view.remarks.clear();
  }
  Grid grid(window, theme.ascii);
  const GameLayout layout = game_layout(window, game.rules().board);
  draw_board(grid, layout.board, theme, game.rules(), view.board);
  if (view.confetti) draw_victory(grid, layout.board, theme, view);
  (layout.has_panel ? draw_with_panel : draw_with_strip)(grid, layout, theme, game, view);
  const bool is_typing = view.chat != nullptr && view.chat->draw_typing(grid, layout.keys, theme);
  if (!is_typing && !warning_covers_keys(layout, view))
    draw_key_rows(grid, layout.keys, theme, view.keys, 2);
  return grid;
}

}  // namespace ludo
