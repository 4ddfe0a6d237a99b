#include "ui/kit/frame.hpp"

#include "base/text.hpp"
#include "base/translate.hpp"

namespace ludo {

Rect frame_in(Size window) {
  return {{(window.width - frame_size.width) / 2, (window.height - frame_size.height) / 2},
          frame_size};
}

void draw_title(Grid& grid, const Theme& theme, const std::string& title, const std::string& status,
                bool alarm) {
  const Rect frame = frame_in(grid.size());
  const Point status_start = frame.at(frame.size.width - 1 - columns_of(status), 0);
  const Point start = grid.put(frame.at(1, 0), "Ludo  ", theme.strong);
  grid.put(start, cut_to(title, status_start.x - start.x - 2), theme.faint);
  grid.put(status_start, status, alarm ? theme.alarm : theme.faint);
}

void draw_key_hints(Grid& grid, const Theme& theme, const std::vector<KeyHint>& hints) {
  constexpr int gap = 2;
  const auto width = [](const KeyHint& hint) {
    return columns_of(hint.keys) + 1 + columns_of(hint.does);
  };
  const Rect frame = frame_in(grid.size());
  const int last_start = frame.at(frame.size.width - 1, 0).x - width(hints.back());
  Point point = frame.at(1, frame.size.height - 1);
  for (const KeyHint& hint : hints) {
    if (&hint != &hints.back() && point.x + width(hint) + gap > last_start) continue;
    point = grid.put(point, hint.keys + " ", theme.strong);
    point = grid.put(point, hint.does) + Point{gap, 0};
  }
}

Grid draw_size_notice(Size window, const Theme& theme) {
  Grid grid(window, theme.ascii);
  const std::string notice =
      tr("Ludo needs a window of {width}x{height}. Make it larger, or press q to quit.",
         "width"_a = frame_size.width, "height"_a = frame_size.height);
  int y = 0;
  for (const std::string& line : wrapped(notice, window.width)) grid.put({0, y++}, line);
  return grid;
}

}  // namespace ludo
