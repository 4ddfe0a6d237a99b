// How things look: every ink and symbol that a screen uses.
#pragma once

#include <array>
#include <string_view>

#include "grid/grid.hpp"
#include "ludo/board.hpp"

namespace ludo {

struct Symbols {
  std::string_view square, lane, path, target, safe, star, goal, socket;
  std::string_view pip, home, away, pointer, times, separator;
  std::string_view across, down;  ///< the lines between squares

  std::string_view up_down, left_right;  ///< the arrow keys
  PerColour<std::string_view> arrows;    ///< the way out of each start square
};

struct Theme {
  struct Player {
    Style pawn;
    Style yard;
    Style socket;  ///< a pawn's place in the yard
    Style lane;    ///< also the start square and home
    Style path;    ///< of the highlighted move
  };

  PerColour<Player> players;
  std::array<Style, 2> squares;  ///< in turn round the ring
  Style marked;                  ///< safe squares and stars
  Style paper;                   ///< between squares
  Style die;
  Style strong;
  Style faint;
  Style selected;
  Style alarm;
  Symbols symbols;
  bool ascii = false;
};

Theme make_theme(ColourDepth depth, bool ascii);

}  // namespace ludo
