#include "ui/board/board_shape.hpp"

#include <algorithm>

namespace ludo {

BoardShape::BoardShape(Board board, Scale scale)
    : board_(board), scale_(scale), arm_(board == Board::ring52 ? 6 : 4) {}

Size BoardShape::pixels() const {
  if (scale_.spaced) return {(side() * (scale_.width + 1)) + 1, (side() * (scale_.height + 2)) - 2};
  return {side() * scale_.width, side() * scale_.height};
}

Size BoardShape::size() const {
  return {pixels().width, (pixels().height + 1) / 2};
}

Patch BoardShape::square(Colour colour, Progress progress) const {
  const Track track = track_of(board_);
  if (track.on_ring(progress)) return ring_square(track.ring_square(colour, progress));
  return on_screen(turned({progress - track.ring_end, arm_ + 1}, static_cast<int>(colour)));
}

// Red's quarter runs right along the left arm, up the top arm, and across its tip. The other
// quarters are the same, turned.
Patch BoardShape::ring_square(int index) const {
  const int quarter = track_of(board_).quarter();
  const int step = index % quarter;
  // The large board starts one square in, and cuts the corner.
  const int start = board_ == Board::ring52 ? 1 : 0;
  Point cell{start + step, arm_};
  if (step >= 5) {
    const int climbed = step - 4;
    cell = climbed <= arm_ ? Point{arm_, arm_ - climbed} : Point{climbed, 0};
  }
  return on_screen(turned(cell, index / quarter));
}

Patch BoardShape::centre() const {
  return on_screen({arm_ + 1, arm_ + 1}).grown(scale_.width, scale_.height);
}

Patch BoardShape::yard_area(Colour colour) const {
  const Size area = scale_.spaced ? Size{15, 14} : Size{arm_ * scale_.width, arm_ * scale_.height};
  const bool right = colour == Colour::green || colour == Colour::yellow;
  const bool bottom = colour == Colour::yellow || colour == Colour::blue;
  return {corner.x + (right ? pixels().width - area.width : 0),
          (2 * corner.y) + (bottom ? pixels().height - area.height : 0), area.width, area.height};
}

Patch BoardShape::court(Colour colour) const {
  if (board_ == Board::ring52) return yard_area(colour).grown(-scale_.width, -scale_.height);
  // The rim has room for a whole row, which holds the player's name.
  const int rim =
      scale_.height % 2 == 0 ? std::max(2, scale_.height / 4 * 2) : std::max(3, scale_.height / 2);
  return yard_area(colour).grown(-(scale_.width + 1) / 2, -rim);
}

Patch BoardShape::socket(Colour colour, int index, bool whole_cells) const {
  const Patch area = is_flat() ? yard_area(colour) : court(colour);
  const int margin = (area.width - (2 * scale_.width)) / 3;
  int top = (area.height - (2 * scale_.height)) / 3;
  if (scale_.height % 2 == 0) top -= top % 2;
  if (is_flat()) top = whole_cells && area.height >= 12 ? 4 : 2;
  return {area.x + (index % 2 == 0 ? margin : area.width - margin - scale_.width),
          area.y + (index < 2 ? top : area.height - top - scale_.height), scale_.width,
          scale_.height};
}

Point BoardShape::turned(Point cell, int quarters) const {
  for (; quarters > 0; --quarters) cell = {side() - 1 - cell.y, cell.x};
  return cell;
}

Patch BoardShape::on_screen(Point cell) const {
  const int gap = scale_.spaced ? 1 : 0;
  return {corner.x + gap + (cell.x * (scale_.width + gap)),
          (2 * corner.y) + (cell.y * (scale_.height + (2 * gap))), scale_.width, scale_.height};
}

std::vector<BoardShape> board_shapes(Board board, const Theme& theme) {
  const bool has_half_rows = theme.has_tints() && !theme.ascii;
  std::vector<BoardShape> shapes;
  for (int width = 13; width >= 5; width -= 2) {
    if (has_half_rows) shapes.emplace_back(board, BoardShape::Scale{width, width});
    shapes.emplace_back(board, BoardShape::Scale{width, width - 1});
  }
  if (board == Board::ring40) {
    shapes.emplace_back(board, BoardShape::Scale{.spaced = true});
  } else if (has_half_rows) {
    shapes.emplace_back(board, BoardShape::Scale{3, 3});
  }
  shapes.emplace_back(board, BoardShape::Scale{});
  return shapes;
}

}  // namespace ludo
