// Where each square of a board is drawn.
#pragma once

#include "grid/grid.hpp"
#include "ludo/board.hpp"

namespace ludo {

/// All points are relative to the board's top left corner.
class BoardShape {
public:
  static constexpr int square_width = 3;

  /// With `close_sockets` the places in a yard share one court, since ASCII has no half cells to
  /// give each a rim.
  explicit BoardShape(Board board, bool close_sockets = false);

  Size size() const;
  /// Whether the squares stand apart, joined by lines.
  bool is_spaced() const { return board_ == Board::ring40; }

  /// The left end of the square of any progress but the yard.
  Point square(Colour colour, Progress progress) const;
  /// The same for a ring square, counted from 0 at red's start.
  Point ring_square(int index) const;

  Rect yard_area(Colour colour) const;
  /// The left end of one of the four places in a yard.
  Point socket(Colour colour, int index) const;

private:
  int side() const { return (2 * arm_) + 3; }
  Point turned(Point cell, int quarters) const;
  Point on_screen(Point cell) const;

  Board board_;
  bool close_sockets_;
  int arm_;  ///< squares from the edge of the board to its centre block
};

}  // namespace ludo
