// How things look: every ink and symbol that a screen uses.
#pragma once

#include <array>
#include <string_view>

#include <ludo/board.hpp>

#include "grid/grid.hpp"

namespace ludo {

struct Symbols {
  std::string_view square, lane, path, trail, target, safe, star, goal, socket, onward;
  std::string_view pip, home, away, times, separator;
  std::string_view covered, ahead;  ///< the two parts of a progress bar
  std::string_view pointer, previous, more_above, more_below;
  std::string_view across, down;            ///< lines
  std::array<std::string_view, 4> corners;  ///< of a box, row by row
  std::array<std::string_view, 4> sparks;
  std::string_view up_down, left_right;    ///< the arrow keys
  std::array<std::string_view, 4> arrows;  ///< right, down, left and up
};

struct Theme {
  struct Player {
    Style pawn;           ///< also the banner
    Style yard;           ///< also the colour's triangle in the centre
    Style court;          ///< where the pawns stand in the yard
    Style lane;           ///< also the start square
    Style other_lane;     ///< alternates with `lane`
    Ink mark = own_ink;   ///< on the ring
    Ink spark = own_ink;  ///< anywhere
  };

  PerColour<Player> players;
  std::array<Style, 2> squares;  ///< alternating round the ring
  Style safe;
  Style star;
  Style path;    ///< of the highlighted move
  Style target;  ///< where that move ends
  Style die;
  Style used_die;
  std::array<Style, 4> medals;  ///< the podium's steps, from gold down
  Style strong;
  Style faint;
  Style selected;
  Style alarm;
  Symbols symbols;
  ColourDepth depth = ColourDepth::none;
  bool ascii = false;

  /// Whether squares can differ by their backgrounds alone.
  bool has_tints() const { return depth >= ColourDepth::full; }
};

}  // namespace ludo
