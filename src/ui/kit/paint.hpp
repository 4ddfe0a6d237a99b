// Drawing in pixels. A pixel is one column wide and half a row high, which is about square.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "grid/grid.hpp"
#include "ui/kit/theme.hpp"

namespace ludo {

/// A rectangle of pixels.
struct Patch {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  Patch grown(int sideways, int upwards) const {
    return {x - sideways, y - upwards, width + (2 * sideways), height + (2 * upwards)};
  }
  /// Every cell that the patch touches.
  Rect cells() const { return {{x, y / 2}, {width, ((y + height + 1) / 2) - (y / 2)}}; }

  friend bool operator==(Patch, Patch) = default;
};

inline Patch patch_of(Rect rect) {
  return {rect.corner.x, 2 * rect.corner.y, rect.size.width, 2 * rect.size.height};
}

/// Which pixels of a patch to paint, counted from its corner.
using Stencil = std::function<bool(int x, int y)>;

/// Paints with the style's background. In ASCII, a cell that is only half covered stays as it is.
void paint(Grid& grid, Patch patch, Style style, const Stencil& stencil = {});

/// The largest disc in a patch.
Stencil disc_in(Patch patch);

/// Rows of pixels, in which "#" is painted.
using Bitmap = std::vector<std::string_view>;

/// Paints the bitmap in the middle of the area, with the style's background.
void paint_bitmap(Grid& grid, Rect area, Style style, const Bitmap& bitmap);

/// Puts a glyph on whatever background is there.
void overlay(Grid& grid, Point point, std::string_view glyph, Ink ink);

enum class Side : std::uint8_t { left, right };

/// Paints half a cell with the style's background. Not for ASCII.
void paint_side(Grid& grid, Point point, Side side, Style style);

/// A letter on a small tile, in three columns. Returns the point after it.
Point draw_chip(Grid& grid, Point point, std::string_view glyph, Style style);
/// The colour's letter, as on its pawns.
Point draw_chip(Grid& grid, Point point, const Theme& theme, Colour colour);

/// Puts the text so that its middle is at the point.
void put_centred(Grid& grid, Point middle, std::string_view text, Style style = {});

/// Draws a bar that fills `share` of the line.
void draw_bar(Grid& grid, Rect line, const Theme& theme, double share, Ink ink);

void draw_box(Grid& grid, Rect rect, const Theme& theme, Style style = {});

/// Confetti falls a little with each frame, and never covers a letter.
void draw_confetti(Grid& grid, Rect area, const Theme& theme, int frame);

}  // namespace ludo
