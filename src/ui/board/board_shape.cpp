#include "ui/board/board_shape.hpp"

#include <algorithm>
#include <array>

namespace ludo {

Rect BoardShape::ring_square(int index) const {
  return on_screen(plan_->ring[index % quarter()], index / quarter());
}

Rect BoardShape::way_home(Colour colour, int index) const {
  return on_screen(plan_->way_home[index], static_cast<int>(colour));
}

Rect BoardShape::square(const Track& track, Colour colour, Progress progress) const {
  return track.is_shared(progress) ? ring_square(track.ring_square(colour, progress))
                                   : way_home(colour, progress - track.ring_end - 1);
}

Rect BoardShape::centre() const {
  const int margin = (plan_->side - plan_->centre) / 2;
  return area().shrunk(margin * square_.width, margin * square_.height);
}

Rect BoardShape::yard_area(Colour colour) const {
  const Rect& squares = plan_->yard;
  const Point one = on_screen(squares.corner, static_cast<int>(colour)).corner;
  const Point other = on_screen(squares.at(squares.size.width - 1, squares.size.height - 1),
                                static_cast<int>(colour))
                          .corner;
  return {{std::min(one.x, other.x), std::min(one.y, other.y)},
          {squares.size.width * square_.width, squares.size.height * square_.height}};
}

Rect BoardShape::name_row(Colour colour) const {
  const Rect area = yard_area(colour);
  const int inset = square_.height >= 3 ? 1 : 0;
  return area.below(is_at_top(colour) ? inset : area.size.height - 1 - inset).top(1);
}

Rect BoardShape::sockets(Colour colour) const {
  const Rect area = yard_area(colour);
  if (is_small_yard() && is_flat()) return area.shrunk(square_.width, 1);
  const int gap = is_small_yard() ? 0 : (square_.width + 1) / 2;
  const int across = (area.size.width - (2 * square_.width) - gap) / 2;
  // The sockets are a row apart, and any row that is left over goes to the name.
  int rows = (2 * square_.height) + (is_flat() || is_small_yard() ? 1 : 2);
  // A disc must be in the middle of its yard.
  if (has_round_yards() && is_flat()) ++rows;
  const int above = (area.size.height - rows + (is_at_top(colour) ? 1 : 0)) / 2;
  return area.shrunk(across, 0).below(above).top(rows);
}

Patch BoardShape::court(Colour colour) const {
  const Patch all = patch_of(sockets(colour));
  if (is_small_yard()) return all.grown((square_.width - 1) / 2, is_flat() ? 0 : 1);
  if (has_round_yards()) return all.grown(square_.width, is_flat() ? 2 : 3 * square_.height / 2);
  if (is_flat()) return all.grown(square_.width - 1, 1);
  return patch_of(yard_area(colour).shrunk(square_.width, square_.height));
}

Rect BoardShape::socket(Colour colour, int index) const {
  const Rect all = sockets(colour);
  // Two pawns stand in opposite corners.
  index = std::array{0, 3, 1, 2}.at(index);
  return {all.at(index % 2 * (all.size.width - square_.width),
                 index / 2 * (all.size.height - square_.height)),
          square_};
}

Rect BoardShape::on_screen(Point square, int colour) const {
  for (int turns = colour * plan_->turn % 4; turns > 0; --turns)
    square = {plan_->side - 1 - square.y, square.x};
  return {corner + Point{square.x * square_.width, square.y * square_.height}, square_};
}

std::vector<BoardShape> board_shapes(const BoardPlan& plan) {
  // A cell is about twice as high as it is wide. An odd width puts a letter in the middle.
  constexpr auto squares = std::to_array<Size>(
      {{11, 5}, {9, 4}, {8, 4}, {7, 3}, {6, 3}, {5, 2}, {4, 2}, {3, 1}, {2, 1}});
  std::vector<BoardShape> shapes;
  shapes.reserve(squares.size());
  for (const Size square : squares) shapes.emplace_back(plan, square);
  return shapes;
}

}  // namespace ludo
