// Where each square of a board is drawn, at each of its sizes.
#pragma once

#include <vector>

#include "ludo/board.hpp"
#include "ui/kit/paint.hpp"

namespace ludo {

class BoardShape {
public:
  /// A square's size in pixels. Its width is odd, so that a letter stands in the middle.
  struct Scale {
    int width = 3;
    int height = 2;
    bool spaced = false;  ///< the squares stand apart, joined by lines
  };

  BoardShape(Board board, Scale scale);

  /// In cells.
  Size size() const;
  Rect area() const { return {corner, size()}; }
  Scale scale() const { return scale_; }
  /// Whether a square is one row, with room for its label and nothing else.
  bool is_flat() const { return scale_.height == 2; }

  /// For any progress but the yard.
  Patch square(Colour colour, Progress progress) const;
  /// `index` counts from 0 at red's start square.
  Patch ring_square(int index) const;
  /// The three by three squares in the middle.
  Patch centre() const;

  Patch yard_area(Colour colour) const;
  /// The inner part of a yard that is not flat.
  Patch court(Colour colour) const;
  /// One of the four places in a yard. Without half cells the places stand closer to each other, to
  /// keep clear of the yard's own colour.
  Patch socket(Colour colour, int index, bool whole_cells) const;

  Point corner;

private:
  int side() const { return (2 * arm_) + 3; }
  Size pixels() const;
  Point turned(Point cell, int quarters) const;
  Patch on_screen(Point cell) const;

  Board board_;
  Scale scale_;
  int arm_;  ///< squares from the edge of the board to its centre block
};

/// The sizes at which the theme can draw a board, the largest first.
std::vector<BoardShape> board_shapes(Board board, const Theme& theme);

}  // namespace ludo
