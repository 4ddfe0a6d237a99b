// Puzzles in plain mode.
#pragma once

#include "coach/puzzle_queue.hpp"
#include "session/lines/line_driver.hpp"

namespace ludo {

/// Poses one puzzle after another, until the person types back or quit, or the input ends. It fails
/// if the rules have no puzzle to give.
Result<> play_puzzle_lines(LineDriver& driver, const PuzzlePlan& plan);

}  // namespace ludo
