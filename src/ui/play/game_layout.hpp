#pragma once

#include "ui/board/board_shape.hpp"

namespace ludo {

/// The least that a full panel beside the board needs.
inline constexpr Size panel_size{31, 15};
/// A narrower strip beside the board has no room for the moves.
inline constexpr int strip_for_moves = 14;

/// Where the parts of a game's screen go, with the largest board that the window holds. A part that
/// the window has no room for has no rows.
struct GameLayout {
  Rect frame;
  BoardShape board;
  bool has_panel;  ///< or else there is only a strip beside the board
  Rect title;      ///< with a strip, this row is the banner
  Rect side;
  Rect below;  ///< the rows between the board and the keys
  Rect keys;
};

Size least_window_for(Board board);

/// The window is at least the least for that board.
GameLayout game_layout(Size window, Board board);

}  // namespace ludo
