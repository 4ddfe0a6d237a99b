#include "ui/board/die_view.hpp"

#include <array>

#include "ui/kit/paint.hpp"

namespace ludo {
namespace {

// The nine places of each face, row by row.
constexpr std::array<std::string_view, 6> pip_patterns{"....o....", "..o...o..", "..o.o.o..",
                                                       "o.o...o.o", "o.o.o.o.o", "o.oo.oo.o"};

bool has_pip(Roll roll, int place) {
  return pip_patterns[roll.pips - 1][place] == 'o';
}

void draw_large_die(Grid& grid, Rect area, Style style, std::optional<Roll> roll) {
  // In blocks of two by two pixels.
  constexpr std::array<std::string_view, 5> question{"ooo", "..o", ".oo", "...", ".o."};
  const Patch face = patch_of(area);
  paint(grid, face, style, [&](int x, int y) {
    const bool corner = (x == 0 || x == face.width - 1) && (y == 0 || y == face.height - 1);
    return grid.is_ascii() || !corner;
  });
  const Style pip{.back = style.fore};
  if (!roll) {
    paint(grid, face.grown(-4, -2), pip,
          [&](int x, int y) { return question[y / 2][x / 2] == 'o'; });
    return;
  }
  paint(grid, face.grown(-2, -2), pip, [&](int x, int y) {
    return x % 4 < 2 && y % 4 < 2 && has_pip(*roll, (y / 4 * 3) + (x / 4));
  });
}

}  // namespace

void draw_die(Grid& grid, Rect area, const Theme& theme, Style style, std::optional<Roll> roll) {
  if (area.size == large_die) {
    draw_large_die(grid, area, style, roll);
    return;
  }
  grid.fill(area, style);
  const Point middle = area.at(area.size.width / 2, 1);
  if (!roll) grid.put(middle, "?", style);
  for (int place = 0; roll && place < 9; ++place) {
    if (has_pip(*roll, place))
      grid.put(middle + Point{2 * ((place % 3) - 1), (place / 3) - 1}, theme.symbols.pip, style);
  }
}

}  // namespace ludo
