// A screen as a value: screens draw into a Grid, and a terminal or a test reads it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "grid/colour.hpp"
#include "grid/key.hpp"

namespace ludo {

struct Point {
  int x = 0;
  int y = 0;

  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend bool operator==(Point, Point) = default;
};

struct Size {
  int width = 0;
  int height = 0;

  bool holds(Size other) const { return width >= other.width && height >= other.height; }
  friend bool operator==(Size, Size) = default;
};

struct Rect {
  Point corner;
  Size size;

  Point at(int x, int y) const { return corner + Point{x, y}; }
  /// top() is the rectangle's first rows, and below() is what is left under them.
  Rect top(int rows) const { return {corner, {size.width, std::min(rows, size.height)}}; }
  Rect below(int rows) const {
    return {at(0, rows), {size.width, std::max(0, size.height - rows)}};
  }
  /// The rectangle without that many columns at each side, and rows at the top and the bottom.
  Rect shrunk(int columns, int rows) const {
    return {at(columns, rows), {size.width - (2 * columns), size.height - (2 * rows)}};
  }
  /// The left or the upper of two middle cells.
  Point middle() const { return at((size.width - 1) / 2, (size.height - 1) / 2); }
  friend bool operator==(Rect, Rect) = default;
  bool contains(Point point) const {
    return point.x >= corner.x && point.y >= corner.y && point.x < corner.x + size.width &&
           point.y < corner.y + size.height;
  }
};

struct Cell {
  std::string text = " ";  ///< one glyph; empty in the second half of a wide one
  Style style = {};

  friend bool operator==(const Cell&, const Cell&) = default;
};

/// Drawing outside the grid is clipped, and no control character ever gets into a cell.
class Grid {
public:
  /// With `ascii`, all text that is not ASCII is replaced as it is drawn.
  Grid(Size size, bool ascii);

  Size size() const { return size_; }
  bool is_ascii() const { return ascii_; }
  bool contains(Point point) const { return Rect{{}, size_}.contains(point); }
  const Cell& at(Point point) const { return cells_[index(point)]; }
  /// A row's text without its trailing spaces.
  std::string row_text(int y) const;

  /// Returns the point after the text.
  Point put(Point point, std::string_view text, Style style = {});
  void fill(Rect rect, Style style);
  /// Sets a cell to a narrow glyph of our own, which is not checked.
  void set(Point point, Cell cell);

  /// Says what a click in `rect` stands for. Of two rectangles that overlap, the later counts.
  void on_click(Rect rect, ClickAction press) { spots_.push_back({rect, press}); }
  ClickAction click_at(Point point) const;

  /// Where a screen reader should look.
  Point cursor;
  bool shows_cursor = false;
  /// Whether a field would take typed text now, and so also a paste.
  bool takes_text = false;

private:
  struct Spot {
    Rect rect;
    ClickAction press;
  };

  std::size_t index(Point point) const;
  void clear_cell(Point point);

  Size size_;
  bool ascii_;
  std::vector<Cell> cells_;
  std::vector<Spot> spots_;
};

}  // namespace ludo
