// How things look: every ink and symbol that a screen uses.
#pragma once

#include <array>
#include <string_view>

#include "grid/grid.hpp"
#include "ludo/board.hpp"

namespace ludo {

struct Symbols {
  std::string_view square, lane, path, trail, target, safe, star, goal, socket;

  std::string_view pip, home, away, bar, times, separator;
  std::string_view pointer, previous, more_above, more_below;
  std::string_view across, down;            ///< lines
  std::array<std::string_view, 4> corners;  ///< of a box, row by row
  std::array<std::string_view, 4> sparks;

  std::string_view up_down, left_right;  ///< the arrow keys
  PerColour<std::string_view> arrows;    ///< the way out of each start square
};

struct Theme {
  struct Player {
    Style pawn;  ///< also the banner and the die
    Style yard;
    Style court;       ///< where the pawns stand in the yard
    Style lane;        ///< also the start square
    Style other_lane;  ///< alternates with `lane` on a large board
    Style home;
    Ink mark = own_ink;   ///< on the ring
    Ink spark = own_ink;  ///< anywhere
  };

  PerColour<Player> players;
  std::array<Style, 2> squares;  ///< alternating round the ring
  Style safe;
  Style star;
  Style path;   ///< of the highlighted move
  Style paper;  ///< between squares
  Style strong;
  Style faint;
  Style selected;
  Style alarm;
  Symbols symbols;
  ColourDepth depth = ColourDepth::none;
  bool ascii = false;

  /// Whether squares differ by their backgrounds, which may then end in the middle of a row.
  bool has_tints() const { return depth == ColourDepth::full; }
};

}  // namespace ludo
