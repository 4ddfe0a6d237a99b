#include "term/painter.hpp"

#include <algorithm>
#include <cwchar>
#include <utility>

#include "base/text/text.hpp"
#include "term/curses.hpp"

namespace ludo {
namespace {

ColourDepth start_colours() {
  if (!has_colors() || start_color() == ERR) return ColourDepth::none;
  if (COLORS >= 0x1000000) return ColourDepth::direct;
  if (COLORS == 256) return ColourDepth::full;
  return COLORS >= 8 ? ColourDepth::eight : ColourDepth::none;
}

/// Curses can't place a character that is newer than the C library.
const char* drawable(const std::string& glyph) {
  const bool is_known =
      glyph.size() == 1 || wcwidth(static_cast<wchar_t>(characters_of(glyph).front())) >= 0;
  return is_known ? glyph.c_str() : "?";
}

}  // namespace

Painter::Painter()
    : depth_(start_colours()),
      has_own_colours_(depth_ != ColourDepth::none && use_default_colors() != ERR) {}

void Painter::show(Grid grid) {
  const std::scoped_lock lock(mutex_);
  if (!std::exchange(latest_, std::move(grid))) worker_.post([this] { draw_latest(); });
}

void Painter::forget_screen() {
  const std::scoped_lock lock(mutex_);
  is_screen_lost_ = true;
}

void Painter::ring_bell() {
  worker_.post(beep);
}

void Painter::draw_latest() {
  std::unique_lock lock(mutex_);
  const Grid grid = *std::exchange(latest_, std::nullopt);
  const bool is_screen_lost = std::exchange(is_screen_lost_, false);
  lock.unlock();

  const Size size = grid.size();
  // A last frame of the old size may have used up forget_screen().
  const bool is_resized = size != Size{getmaxx(stdscr), getmaxy(stdscr)};
  if (is_resized) resize_term(size.height, size.width);
  if (is_screen_lost || is_resized) clearok(curscr, true);
  werase(stdscr);
  std::optional<Style> pen;
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const Cell& cell = grid.at({x, y});
      if (cell.text.empty() || cell == Cell{}) continue;
      if (std::exchange(pen, cell.style) != cell.style) apply_style(degraded(cell.style, depth_));
      // mvwaddstr reports an error for the bottom right cell, having drawn it.
      mvwaddstr(stdscr, y, x, drawable(cell.text));
    }
  }
  wmove(stdscr, grid.cursor.y, grid.cursor.x);
  wrefresh(stdscr);
  curs_set(grid.shows_cursor ? 1 : 0);
}

void Painter::apply_style(const Style& style) const {
  int pair = 0;
  if (style.fore != own_ink || style.back != own_ink) {
    const auto ink = [&](Ink wanted, int fallback) {
      return wanted == own_ink && !has_own_colours_ ? fallback : colour_number(wanted, depth_);
    };
    // alloc_pair reuses the oldest pair on a terminal that has few.
    pair = std::max(0, alloc_pair(ink(style.fore, COLOR_WHITE), ink(style.back, COLOR_BLACK)));
  }
  const attr_t attributes = (style.bold ? WA_BOLD : WA_NORMAL) |
                            (style.reverse ? WA_REVERSE : WA_NORMAL) |
                            (style.underline ? WA_UNDERLINE : WA_NORMAL);
  // Curses would colour blanks by erasing them, and some terminals that go by xterm's name erase to
  // their own background. An attribute that no such terminal shows makes curses write spaces.
  const attr_t unerasable = style.back != own_ink ? WA_LOW : WA_NORMAL;
  wattr_set(stdscr, attributes | unerasable, 0, &pair);
}

}  // namespace ludo
