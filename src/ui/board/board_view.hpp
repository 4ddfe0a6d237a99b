// Drawing the board and all that is on it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ludo/moves.hpp"
#include "ui/board/board_shape.hpp"

namespace ludo {

struct PawnPlace {
  Colour colour;
  Progress at;

  friend bool operator==(const PawnPlace&, const PawnPlace&) = default;
};

/// What stands on the board. In the middle of a move this is no valid position.
struct BoardView {
  /// Something that happens at a place, and its progress, from 0 to 1.
  struct Motion {
    PawnPlace place;
    double share;
  };

  PerColour<std::vector<Progress>> pawns;
  PerColour<std::string> names;  ///< on the yards
  std::optional<Colour> turn;    ///< whose pawns `listed`, `stuck`, `preview` and `rival` mean
  std::vector<Progress> listed;  ///< pawns to choose from; a click on one presses its number
  std::vector<Progress> stuck;   ///< pawns that can't move; a click on one picks its index
  std::optional<Move> preview;
  /// One pawn's moves, whose ends are marked. With no pawn `listed`, the ends have the numbers.
  std::vector<Move> steps;
  std::vector<Progress> onward;  ///< where a step that is left after `preview` could end
  std::optional<Move> rival;     ///< a second move, with a trail and a cross at its end

  ColourSet closed_lanes;

  std::vector<PawnPlace> trail;  ///< the squares that pawns have passed lately
  std::vector<Motion> flights;   ///< pawns on their way back to the yard; they are not in `pawns`
  std::optional<Motion> burst;
  std::string cheer;  ///< a word beside the burst
};

/// Where a move's pawn comes to rest, or is sent back from.
inline Progress last_stop(const Move& move) {
  return move.jump.value_or(move.landing).at;
}

BoardView board_view_of(const Position& position);

void draw_board(Grid& grid, const BoardShape& shape, const Theme& theme, const Rules& rules,
                const BoardView& view);

}  // namespace ludo
