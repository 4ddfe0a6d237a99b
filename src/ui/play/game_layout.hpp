#pragma once

#include "ui/board/board_shape.hpp"

namespace ludo {

/// The least that the panel beside the board needs.
inline constexpr Size panel_size{31, 15};

/// From this size the panel has a large die, and room for all the words.
inline constexpr Size roomy_panel{36, 28};

/// Where the parts of a game's screen go, with the largest board that the window holds.
struct GameLayout {
  Rect frame;
  BoardShape board;
  bool has_panel;  ///< or else there is only a strip beside the board, and a banner above it
  Rect side;
  Rect below;  ///< the rows between the board and the keys; with a panel there may be none
};

/// The window is at least the smallest.
GameLayout game_layout(Size window, Board board, const Theme& theme);

}  // namespace ludo
