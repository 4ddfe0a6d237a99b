// The pawns on one square.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "ui/kit/paint.hpp"

namespace ludo {

/// The pawns of one colour on a square.
struct Pile {
  enum class Role : std::uint8_t { none, listed, highlighted, stuck, target };

  Colour colour;
  int count = 1;
  Role role = Role::none;
  std::string tag = {};  ///< what the list of moves calls the pile
  bool moved = false;
};

/// Shows every pile's colour, and each count that there is room for. The first pile leads.
void draw_piles(Grid& grid, Patch square, const Theme& theme, const std::vector<Pile>& piles);

}  // namespace ludo
