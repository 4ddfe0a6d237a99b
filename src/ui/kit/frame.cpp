#include "ui/kit/frame.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"

namespace ludo {
namespace {

constexpr int hint_gap = 2;

int width_of_hint(const KeyHint& hint) {
  return columns_of(hint.keys) + 1 + columns_of(hint.does);
}

}  // namespace

KeyHint letter_hint(char letter, std::string does) {
  return {std::string(1, letter), std::move(does), key_of(letter)};
}

KeyHint space_hint(std::string does) {
  return {trc("key", "Space"), std::move(does), Key::space};
}

KeyHint enter_hint(std::string does) {
  return {tr("Enter"), std::move(does), Key::enter};
}

KeyHint escape_hint(std::string does) {
  return {tr("Esc"), std::move(does), Key::escape};
}

KeyHint up_down_hint(const Theme& theme, std::string does) {
  return {std::string(theme.symbols.up_down), std::move(does), Key::down, Key::up};
}

KeyHint left_right_hint(const Theme& theme, std::string does) {
  return {std::string(theme.symbols.left_right), std::move(does), Key::right, Key::left};
}

KeyHint speed_hint(std::string does) {
  return {"- +", std::move(does), key_of('+'), key_of('-')};
}

Rect centred_in(Size window, Size wanted) {
  const Size size{std::min(window.width, wanted.width), std::min(window.height, wanted.height)};
  return {{(window.width - size.width) / 2, (window.height - size.height) / 2}, size};
}

void draw_title(Grid& grid, Rect frame, const Theme& theme, const std::string& title,
                const std::string& status, bool alarm) {
  const Point start = grid.put(frame.at(1, 0), "Ludo  ", theme.strong);
  const Point end = frame.at(frame.size.width - 1, 0);
  const std::string shown = cut_to(status, end.x - start.x);
  const Point status_start{end.x - columns_of(shown), end.y};
  grid.put(start, cut_to(title, status_start.x - start.x - 2), theme.faint);
  grid.put(status_start, shown, alarm ? theme.alarm : theme.faint);
}

void draw_banner(Grid& grid, Rect area, const std::string& text, Style style) {
  const std::string shown = cut_to(text, area.size.width);
  grid.fill(area, style);
  grid.cursor = area.at((area.size.width - columns_of(shown)) / 2, area.size.height / 2);
  grid.put(grid.cursor, shown, style);
}

void draw_key_hints(Grid& grid, Rect frame, const Theme& theme, const std::vector<KeyHint>& hints,
                    int kept) {
  const auto first_kept = hints.end() - std::min<std::ptrdiff_t>(kept, std::ssize(hints));
  int end = frame.at(frame.size.width - 1, 0).x;
  for (auto hint = first_kept; hint != hints.end(); ++hint) end -= hint_gap + width_of_hint(*hint);

  Point point = frame.at(1, frame.size.height - 1);
  for (auto hint = hints.begin(); hint != hints.end(); ++hint) {
    if (hint < first_kept && point.x + width_of_hint(*hint) > end) continue;
    if (hint == first_kept && hint != hints.begin()) point.x = end + hint_gap;
    if (hint->click) grid.on_click({point, {width_of_hint(*hint), 1}}, *hint->click);
    if (hint->click_on_first) grid.on_click({point, {1, 1}}, *hint->click_on_first);
    point = grid.put(point, hint->keys + " ", theme.strong);
    point = grid.put(point, hint->does) + Point{hint_gap, 0};
  }
}

void draw_key_rows(Grid& grid, Rect area, const Theme& theme, std::vector<KeyHint> hints,
                   int kept) {
  for (int rows = 1; rows < area.size.height; ++rows) {
    auto end = hints.begin();
    for (int used = 0; hints.end() - end > kept; ++end) {
      used += width_of_hint(*end) + hint_gap;
      if (used > area.size.width) break;
    }
    draw_key_hints(grid, area.top(rows), theme, {hints.begin(), end}, 0);
    hints.erase(hints.begin(), end);
  }
  draw_key_hints(grid, area, theme, hints, kept);
}

int put_wrapped(Grid& grid, Rect area, const std::string& text, Style style) {
  const auto lines = wrapped(text, area.size.width);
  const int rows = std::clamp(area.size.height, 0, static_cast<int>(lines.size()));
  for (int row = 0; row < rows; ++row) {
    std::string line = lines[row];
    // Only whole words stay, since half a number would be another number.
    if (row == rows - 1 && rows < std::ssize(lines))
      line =
          cut_to(wrapped(line, std::max(1, area.size.width - 2)).front() + "..", area.size.width);
    grid.put(area.at(0, row), line, style);
  }
  return rows;
}

void put_whole(Grid& grid, Rect area, const std::string& text, Style style) {
  const int lacking = static_cast<int>(wrapped(text, area.size.width).size()) - area.size.height;
  if (lacking > 0) area = {area.at(0, -lacking), {area.size.width, area.size.height + lacking}};
  grid.fill(area, {});
  put_wrapped(grid, area, text, style);
}

Grid draw_size_notice(Size window, Size needed, const Theme& theme, const std::string& warning) {
  Grid grid(window, theme.ascii);
  put_wrapped(
      grid, {{}, window},
      !warning.empty()
          ? warning
          : tr("Ludo needs a window of {width}x{height}. Make it larger, or press q to quit.",
               "width"_a = needed.width, "height"_a = needed.height));
  return grid;
}

}  // namespace ludo
