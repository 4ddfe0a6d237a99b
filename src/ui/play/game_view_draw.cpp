// Puts the view of a game together, with a panel or without.
#include <algorithm>

#include "base/text/text.hpp"
#include "ui/play/game_layout.hpp"
#include "ui/play/log_view.hpp"
#include "ui/play/panel.hpp"

namespace ludo {
namespace {

void draw_view_log(Grid& grid, Rect area, const Theme& theme, const Game& game,
                   const GameView& view) {
  if (!view.log_scrolled_to) {
    for (const std::string& remark : view.remarks)
      area = area.below(put_wrapped(grid, area, remark, theme.strong));
  }
  if (view.is_live) grid.on_click(area, key_of('l'));
  draw_log(grid, area, theme, game, view.log_scrolled_to.value_or(view.log_end), view.log_end,
           view.logged_chat);
}

void draw_with_panel(Grid& grid, const GameLayout& layout, const Theme& theme, const Game& game,
                     const GameView& view) {
  constexpr int detail_rows = 3;
  draw_title(grid, layout.frame, theme, view.title, view.status, view.alarm);
  const int used = draw_panel(grid, layout.side, theme, game, view);
  const std::string& detail = view.message.empty() ? view.detail : view.message;
  Rect log = layout.side.below(used + 1);
  if (layout.side.size.height > panel_size.height && layout.below.size.height == 0) {
    log = log.below(put_wrapped(grid, log.top(detail_rows), detail, theme.strong) +
                    (detail.empty() ? 0 : 1));
  } else if (layout.side.size.height > panel_size.height) {
    put_wrapped(grid, layout.below, detail, theme.strong);
  } else if ((layout.below.size.height == 1 && (detail.empty() || view.log_scrolled_to)) ||
             (detail.empty() && !view.remarks.empty())) {
    log = layout.below;
  } else {
    log = layout.below.below(
        std::max(1, put_wrapped(grid, layout.below.top(2), detail, theme.strong)));
  }
  draw_view_log(grid, log, theme, game, view);
}

/// "a: needs 3 or less", for the pawns that are tagged on the board.
std::string tagged_reasons(const GameView& view) {
  std::vector<std::string> reasons;
  for (std::size_t i = 0; i < view.stuck.size(); ++i) {
    if (view.board.stuck[i] != yard) reasons.push_back(stuck_tag(i) + ": " + view.stuck[i]);
  }
  return joined(reasons, "  ");
}

/// The banner of a small window says what the panel's banner and the words beside the die would, or
/// else why pawns can't move, if the reasons have no row of their own.
void draw_top_banner(Grid& grid, const GameLayout& layout, const Theme& theme,
                     const GameView& view) {
  const Rect frame = layout.frame;
  const Style style = banner_style(theme, view);
  const int room = frame.size.width - 2;
  std::string aside = view.prompt.empty() || view.die_is_dark ? view.headline : view.prompt;
  if (std::ssize(view.choices) + std::ssize(view.stuck) + (view.asks_for_number ? 1 : 0) >
          layout.below.size.height &&
      !tagged_reasons(view).empty())
    aside = cut_to(tagged_reasons(view), room - 2 - columns_of(view.banner));
  if (view.alarm || !view.is_live) aside = view.status;
  if (!view.alarm && columns_of(view.banner) + 2 + columns_of(aside) > room) aside.clear();
  grid.fill(frame.top(1), style);
  grid.put(frame.at(1, 0), cut_to(view.banner, room - columns_of(aside)), style);
  grid.put(frame.at(1 + room - columns_of(aside), 0), aside, style);
  grid.cursor = frame.at(1, 0);
}

/// The few rows below the board of a small window, for whatever matters most.
void draw_below_board(Grid& grid, Rect area, const Theme& theme, const Game& game,
                      const GameView& view) {
  if (!view.log_scrolled_to) {
    area = area.below(put_wrapped(grid, area, view.message, theme.strong));
    // The coach's remarks are worth more than a row for each move.
    const bool is_tight = !view.remarks.empty() && !view.choices.empty() && area.size.height < 6;
    area = area.below(draw_choices(grid, is_tight ? area.top(1) : area, theme, view));
    if (view.message.empty())
      area = area.below(put_wrapped(grid, area.top(2), view.detail, theme.strong));
  }
  draw_view_log(grid, area, theme, game, view);
}

}  // namespace

Grid draw_game(const GameView& view, const Game& game, const Theme& theme, Size window) {
  Grid grid(window, theme.ascii);
  const GameLayout layout = game_layout(window, game.rules().board, theme);
  draw_board(grid, layout.board, theme, game.rules(), view.board);
  if (view.confetti) draw_confetti(grid, layout.board.area(), theme, *view.confetti);
  if (layout.has_panel) {
    draw_with_panel(grid, layout, theme, game, view);
  } else {
    draw_top_banner(grid, layout, theme, view);
    draw_strip(grid, layout.side, theme, game, view);
    draw_below_board(grid, layout.below, theme, game, view);
  }
  if (view.chat == nullptr || !view.chat->draw_typing(grid, layout.frame, theme))
    draw_key_hints(grid, layout.frame, theme, view.keys, 2);
  return grid;
}

}  // namespace ludo
