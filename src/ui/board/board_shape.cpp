#include "ui/board/board_shape.hpp"

namespace ludo {

BoardShape::BoardShape(Board board, bool close_sockets)
    : board_(board), close_sockets_(close_sockets), arm_(board == Board::ring52 ? 6 : 4) {}

Size BoardShape::size() const {
  return {45, is_spaced() ? 21 : 15};
}

Point BoardShape::square(Colour colour, Progress progress) const {
  const Track track = track_of(board_);
  if (track.on_ring(progress)) return ring_square(track.ring_square(colour, progress));
  return on_screen(turned({progress - track.ring_end, arm_ + 1}, static_cast<int>(colour)));
}

// Red's quarter runs right along the left arm, up the top arm, and across its tip. The other
// quarters are the same, turned.
Point BoardShape::ring_square(int index) const {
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

Rect BoardShape::yard_area(Colour colour) const {
  const Size area = is_spaced() ? Size{15, 7} : Size{18, 6};
  const bool right = colour == Colour::green || colour == Colour::yellow;
  const bool bottom = colour == Colour::yellow || colour == Colour::blue;
  return {{right ? size().width - area.width : 0, bottom ? size().height - area.height : 0}, area};
}

Point BoardShape::socket(Colour colour, int index) const {
  const Rect area = yard_area(colour);
  const int margin = is_spaced() ? 3 : 4;
  const int top = close_sockets_ ? 2 : 1;
  return area.at(index % 2 == 0 ? margin : area.size.width - margin - square_width,
                 index < 2 ? top : area.size.height - 1 - top);
}

Point BoardShape::turned(Point cell, int quarters) const {
  for (; quarters > 0; --quarters) cell = {side() - 1 - cell.y, cell.x};
  return cell;
}

Point BoardShape::on_screen(Point cell) const {
  if (is_spaced()) return {1 + (cell.x * (square_width + 1)), cell.y * 2};
  return {cell.x * square_width, cell.y};
}

}  // namespace ludo
