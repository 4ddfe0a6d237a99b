#pragma once

#include <ludo/rules.hpp>

#include "ui/board/board_shape.hpp"

namespace ludo {

/// Yards, ring, lanes, centre, and the squares that the rules mark. The sockets in the yards are
/// left to whoever draws the pawns.
void draw_empty_board(Grid& grid, const BoardShape& shape, const Theme& theme, const Rules& rules);

/// Whether the ring's squares show the numbers that a real board has printed on them.
bool has_numbers(const BoardShape& shape, const Rules& rules);

/// The sign of a safe square or a star, or nothing, at any colour's progress.
std::string_view sign_at(const Theme& theme, const Rules& rules, Progress progress);

}  // namespace ludo
