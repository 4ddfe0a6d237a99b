// A screen as a value: screens draw into one, and a terminal or a test reads it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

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
};

enum class ColourDepth : std::uint8_t { none, eight, full };

/// An index into the terminal's palette of 256, or `own_ink`.
using Ink = std::int16_t;
inline constexpr Ink own_ink = -1;

struct Style {
  Ink fore = own_ink;
  Ink back = own_ink;
  bool bold = false;
  bool reverse = false;

  friend bool operator==(const Style&, const Style&) = default;
};

struct Cell {
  std::string text = " ";  ///< one glyph; empty in the second half of a wide one
  Style style = {};

  friend bool operator==(const Cell&, const Cell&) = default;
};

/// Drawing outside the grid is clipped, and no control character ever gets into a cell.
class Grid {
public:
  /// With `ascii`, all other text is replaced as it is drawn.
  Grid(Size size, bool ascii);

  Size size() const { return size_; }
  const Cell& at(Point point) const { return cells_[index(point)]; }
  /// A row's text without its trailing spaces.
  std::string row_text(int y) const;

  /// Returns the point after the text.
  Point put(Point point, std::string_view text, Style style = {});
  void fill(Rect rect, Style style);

  /// Where a screen reader should look.
  Point cursor;

private:
  bool contains(Point point) const;
  std::size_t index(Point point) const;
  void clear_cell(Point point);

  Size size_;
  bool ascii_;
  std::vector<Cell> cells_;
};

}  // namespace ludo
