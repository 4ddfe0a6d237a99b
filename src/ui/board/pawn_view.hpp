// The pawns on one square.
#pragma once

#include <string>
#include <vector>

#include "ui/kit/theme.hpp"

namespace ludo {

/// The pawns of one colour on a square.
struct Pile {
  Colour colour;
  int count = 1;
  std::string tag = {};  ///< the number of its move, which one pawn shows in place of its letter
  bool is_pale = false;  ///< it stands on its own colour
};

/// Draws a figure for each pawn on whatever ground is there, or a count where they don't fit. The
/// square's `sign` stays in sight; where pawns fill a flat square, they are underlined instead.
void draw_piles(Grid& grid, Rect square, const Theme& theme, const std::vector<Pile>& piles,
                std::string_view sign = {});

}  // namespace ludo
