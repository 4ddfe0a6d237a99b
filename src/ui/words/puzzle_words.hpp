// What is said of a puzzle, on the full screen and in plain mode alike.
#pragma once

#include <string>

#include "base/error.hpp"
#include "coach/puzzle_queue.hpp"

namespace ludo {

/// A person's name, or their colour's if they gave none.
std::string puzzle_person(const std::string& recorded);
/// "puzzle 4711", or "Ada's mistake".
std::string puzzle_title(const Puzzle& puzzle);
/// Where the puzzle comes from, and why that is not the person's own games.
std::string tell_origin(const Puzzle& puzzle, const PuzzleQueue& queue);
/// "Right!", or what the answer cost.
std::string tell_verdict(const Attempt& attempt);
/// What follows from the attempt: whether the puzzle will return, and what was played in the game.
std::string tell_sequel(const Attempt& attempt);
/// "3 of 5 solved"
std::string score_text(int solved, int tried);
/// How many of the person's own mistakes are still to come.
std::string tell_own_left(const PuzzleQueue& queue);
std::string tell_no_puzzles();
std::string tell_unnoted(const Error& error);

}  // namespace ludo
