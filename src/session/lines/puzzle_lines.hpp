// Puzzles in plain mode.
#pragma once

#include "coach/puzzle_queue.hpp"
#include "session/lines/line_driver.hpp"

namespace ludo {

/// Sets one puzzle after another, until the person types back or quit, or the input ends. It fails
/// if the rules have no puzzle to give.
Result<> set_puzzles(LineDriver& driver, const PuzzlePlan& plan);

}  // namespace ludo
