#include "ui/board/die_view.hpp"

#include <array>

#include "ui/kit/paint.hpp"

namespace ludo {
namespace {

// The nine places of each face, row by row.
constexpr std::array<std::string_view, 6> pip_patterns{"....o....", "..o...o..", "..o.o.o..",
                                                       "o.o...o.o", "o.o.o.o.o", "o.oo.oo.o"};

bool has_pip(int face, int place) {
  return pip_patterns[face - 1][place] == 'o';
}

/// Pips and the strokes of the question mark are blocks of two by two pixels.
void draw_pixel_die(Grid& grid, Rect area, Style style, std::optional<int> pips) {
  constexpr std::array<std::string_view, 5> question{"ooo", "..o", ".oo", "...", ".o."};
  const Patch face = patch_of(area);
  paint(grid, face, style, [&](int x, int y) {
    const bool corner = (x == 0 || x == face.width - 1) && (y == 0 || y == face.height - 1);
    return grid.is_ascii() || !corner || area.size != large_die;
  });
  const Style pip{.back = style.fore};
  const int margin = area.size == large_die ? 2 : 1;
  const int pitch = margin + 2;
  if (pips) {
    paint(grid, face.grown(-margin, -margin), pip, [&](int x, int y) {
      return x % pitch < 2 && y % pitch < 2 && has_pip(*pips, (y / pitch * 3) + (x / pitch));
    });
  } else if (area.size == large_die) {
    paint(grid, face.grown(-4, -2), pip,
          [&](int x, int y) { return question[y / 2][x / 2] == 'o'; });
  } else {
    grid.put(area.middle(), "?", style);
  }
}

}  // namespace

void draw_die(Grid& grid, Rect area, const Theme& theme, Style style, DieView die) {
  // Without tints there is no dim ground, so a used die keeps only its pips.
  const bool is_bare = die.is_used && !theme.has_tints();
  if (die.is_used) style = is_bare ? theme.faint : theme.used_die;
  // The medium die's pips lie across rows, which ASCII can't split.
  if (!is_bare && (area.size == large_die || (area.size == medium_die && !theme.ascii))) {
    draw_pixel_die(grid, area, style, die.face);
    return;
  }
  grid.fill(area, style);
  const Point middle = area.middle();
  if (!die.face) grid.put(middle, "?", style);
  for (int place = 0; die.face && place < 9; ++place) {
    if (has_pip(*die.face, place))
      grid.put(middle + Point{2 * ((place % 3) - 1), (place / 3) - 1}, theme.symbols.pip, style);
  }
}

}  // namespace ludo
