#include "grid/grid.hpp"

#include <algorithm>

#include "base/text/text.hpp"

namespace ludo {

Grid::Grid(Size size, bool ascii)
    : size_{std::max(size.width, 0), std::max(size.height, 0)},
      ascii_(ascii),
      cells_(static_cast<std::size_t>(size_.width) * size_.height) {}

std::string Grid::row_text(int y) const {
  std::string text;
  for (int x = 0; x < size_.width; ++x) text += at({x, y}).text;
  return text.erase(text.find_last_not_of(' ') + 1);
}

Point Grid::put(Point point, std::string_view text, Style style) {
  for (Glyph& glyph : ascii_ ? glyphs_of(ascii_only(text)) : glyphs_of(text)) {
    const Point end = point + Point{glyph.columns - 1, 0};
    if (contains(point) && contains(end)) {
      clear_cell(point);
      clear_cell(end);
      cells_[index(end)] = {"", style};
      cells_[index(point)] = {std::move(glyph.text), style};
    }
    point.x += glyph.columns;
  }
  return point;
}

void Grid::fill(Rect rect, Style style) {
  for (int y = 0; y < rect.size.height; ++y) {
    for (int x = 0; x < rect.size.width; ++x) set(rect.at(x, y), {" ", style});
  }
}

void Grid::set(Point point, Cell cell) {
  if (!contains(point)) return;
  clear_cell(point);
  cells_[index(point)] = std::move(cell);
}

ClickAction Grid::click_at(Point point) const {
  const auto spot = std::ranges::find_if(
      spots_.rbegin(), spots_.rend(), [&](const Spot& each) { return each.rect.contains(point); });
  return spot != spots_.rend() ? spot->press : Key::click;
}

std::size_t Grid::index(Point point) const {
  return (static_cast<std::size_t>(point.y) * size_.width) + point.x;
}

// Half of a wide glyph can't be shown, so its other half goes too.
void Grid::clear_cell(Point point) {
  const std::size_t here = index(point);
  if (cells_[here].text.empty()) cells_[here - 1].text = " ";
  if (point.x + 1 < size_.width && cells_[here + 1].text.empty()) cells_[here + 1].text = " ";
  cells_[here].text = " ";
}

}  // namespace ludo
