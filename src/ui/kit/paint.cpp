#include "ui/kit/paint.hpp"

#include <cmath>
#include <random>

#include "base/text/text.hpp"
#include "ui/kit/colour_names.hpp"

namespace ludo {
namespace {

constexpr std::string_view upper_half = "▀";
constexpr std::string_view lower_half = "▄";
constexpr std::string_view left_half = "▌";
constexpr std::string_view right_half = "▐";

// The terminal's own text colour, which is the only paint where there are no colours.
constexpr Ink solid_ink(-2);

struct Halves {
  Ink upper;
  Ink lower;
};

Ink ground_of(Style style) {
  return style.reverse ? solid_ink : style.back;
}

Halves halves_of(const Cell& cell) {
  const Ink ground = ground_of(cell.style);
  const Ink block = cell.style.fore == own_ink ? solid_ink : cell.style.fore;
  return {cell.text == upper_half ? block : ground, cell.text == lower_half ? block : ground};
}

Cell cell_of(Halves halves) {
  if (halves.upper == halves.lower) {
    const bool solid = halves.upper == solid_ink;
    return {" ", {.back = solid ? own_ink : halves.upper, .reverse = solid}};
  }
  // The terminal's own background can only be the background.
  const bool lower = halves.upper == own_ink;
  const Ink block = lower ? halves.lower : halves.upper;
  return {std::string(lower ? lower_half : upper_half),
          {block == solid_ink ? own_ink : block, lower ? own_ink : halves.lower}};
}

}  // namespace

void paint(Grid& grid, Patch patch, Style style, const Stencil& stencil) {
  const auto covers = [&](int x, int y) {
    return y >= patch.y && y < patch.y + patch.height &&
           (!stencil || stencil(x - patch.x, y - patch.y));
  };
  const Rect cells = patch.cells();
  for (int row = 0; row < cells.size.height; ++row) {
    for (int column = 0; column < cells.size.width; ++column) {
      const Point point = cells.at(column, row);
      const bool upper = covers(point.x, 2 * point.y);
      const bool lower = covers(point.x, (2 * point.y) + 1);
      if (upper && lower) {
        grid.set(point, {" ", style});
      } else if ((upper || lower) && !grid.is_ascii() && grid.contains(point)) {
        Halves halves = halves_of(grid.at(point));
        (upper ? halves.upper : halves.lower) = ground_of(style);
        grid.set(point, cell_of(halves));
      }
    }
  }
}

Stencil disc_in(Patch patch) {
  return [patch](int x, int y) {
    return std::hypot((((2.0 * x) + 1) / patch.width) - 1, (((2.0 * y) + 1) / patch.height) - 1) <=
           1.02;
  };
}

void paint_bitmap(Grid& grid, Rect area, Style style, const Bitmap& bitmap) {
  const Patch room = patch_of(area);
  const int width = static_cast<int>(bitmap.front().size());
  const int height = static_cast<int>(bitmap.size());
  paint(grid,
        {room.x + ((room.width - width) / 2), room.y + ((room.height - height + 1) / 2), width,
         height},
        style, [&](int x, int y) { return bitmap[y][x] == '#'; });
}

void overlay(Grid& grid, Point point, std::string_view glyph, Ink ink) {
  if (!grid.contains(point)) return;
  const Style under = grid.at(point).style;
  grid.put(point, glyph, {.fore = ink, .back = under.back});
}

void paint_side(Grid& grid, Point point, Side side, Style style) {
  if (!grid.contains(point)) return;
  const Cell under = grid.at(point);
  if (side == Side::left || under.text != left_half) {
    overlay(grid, point, side == Side::left ? left_half : right_half, style.back);
  } else if (under.style.fore == style.back) {
    grid.set(point, {" ", style});
  } else {
    grid.set(point, {under.text, {under.style.fore, style.back}});
  }
}

Point draw_chip(Grid& grid, Point point, std::string_view glyph, Style style) {
  if (grid.is_ascii()) return grid.put(point, " " + std::string(glyph) + " ", style);
  paint_side(grid, point, Side::right, style);
  const Point after = grid.put(point + Point{1, 0}, glyph, style);
  paint_side(grid, after, Side::left, style);
  return after + Point{1, 0};
}

Point draw_chip(Grid& grid, Point point, const Theme& theme, Colour colour) {
  return draw_chip(grid, point, colour_letter(colour), theme.players[colour].pawn);
}

void put_centred(Grid& grid, Point middle, std::string_view text, Style style) {
  grid.put(middle + Point{-(columns_of(text) / 2), 0}, text, style);
}

void draw_bar(Grid& grid, Rect line, const Theme& theme, double share, Ink ink) {
  const long filled = std::lround(share * line.size.width);
  for (int x = 0; x < line.size.width; ++x) {
    grid.put(line.at(x, 0), x < filled ? theme.symbols.covered : theme.symbols.ahead,
             x < filled ? Style{.fore = ink} : theme.faint);
  }
}

void draw_box(Grid& grid, Rect rect, const Theme& theme, Style style) {
  const int right = rect.size.width - 1;
  const int bottom = rect.size.height - 1;
  for (int side = 0; side < 2; ++side) {
    for (int x = 1; x < right; ++x)
      grid.put(rect.at(x, side * bottom), theme.symbols.across, style);
    for (int y = 1; y < bottom; ++y) grid.put(rect.at(side * right, y), theme.symbols.down, style);
  }
  for (int corner = 0; corner < 4; ++corner)
    grid.put(rect.at(corner % 2 * right, corner / 2 * bottom), theme.symbols.corners[corner],
             style);
}

void draw_confetti(Grid& grid, Rect area, const Theme& theme, int frame) {
  constexpr int cells_for_each = 18;
  std::minstd_rand random;
  const auto below = [&](int count) { return static_cast<int>(random() / 16 % count); };
  for (int piece = 0; piece < area.size.width * area.size.height / cells_for_each; ++piece) {
    const int x = below(area.size.width);
    const int start = below(area.size.height);
    // One piece in four moves in a frame, so that a slow line carries every frame.
    const int fallen = (frame + piece) / 4;
    const Point point = area.at(x, (start + fallen) % area.size.height);
    if (!grid.contains(point) || grid.at(point).text != " " || grid.at(point).style.reverse)
      continue;
    overlay(grid, point, theme.symbols.sparks[piece / 4 % 4],
            theme.players.values[piece % 4].spark);
  }
}

}  // namespace ludo
