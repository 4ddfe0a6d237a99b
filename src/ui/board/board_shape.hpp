// Where each square of a board is drawn, at each of its sizes.
#pragma once

#include <vector>

#include "ui/board/board_plan.hpp"
#include "ui/kit/paint.hpp"

namespace ludo {

/// All squares have the same whole number of columns and rows, so that they look even.
class BoardShape {
public:
  BoardShape(const BoardPlan& plan, Size square) : plan_(&plan), square_(square) {}

  Size size() const { return {plan_->side * square_.width, plan_->side * square_.height}; }
  Rect area() const { return {corner, size()}; }
  Size square_size() const { return square_; }
  /// Whether a square is one row, with room for its label and nothing else.
  bool is_flat() const { return square_.height == 1; }

  /// Whether a square has room for a picture in half cells, in place of a sign.
  bool has_pictures(const Theme& theme) const {
    return square_.height >= 3 && theme.has_tints() && !theme.ascii;
  }

  bool has_round_yards() const { return plan_->has_round_yards; }

  /// `index` counts from 0 at red's start square.
  Rect ring_square(int index) const;
  /// `index` counts from 0 at the first square after the ring.
  Rect way_home(Colour colour, int index) const;
  /// For any progress but the yard.
  Rect square(const Track& track, Colour colour, Progress progress) const;
  Rect centre() const;

  Rect yard_area(Colour colour) const;
  /// The row of a yard's outer rim that has its player's name.
  Rect name_row(Colour colour) const;
  /// The inner part of a yard.
  Patch court(Colour colour) const;
  /// One of the four places in a yard.
  Rect socket(Colour colour, int index) const;

  Point corner;

private:
  int quarter() const { return static_cast<int>(plan_->ring.size()); }
  bool is_small_yard() const { return plan_->yard.size.width <= 4; }
  bool is_at_top(Colour colour) const { return yard_area(colour).corner.y == corner.y; }
  /// The rectangle that just holds a yard's four sockets.
  Rect sockets(Colour colour) const;
  Rect on_screen(Point square, int colour) const;

  const BoardPlan* plan_;
  Size square_;
};

/// The sizes at which a board is drawn, the largest first.
std::vector<BoardShape> board_shapes(const BoardPlan& plan);

}  // namespace ludo
