// Positions, rolls and seeds as people type them, with errors in words.
#pragma once

#include <string_view>

#include "base/dice.hpp"
#include "base/error.hpp"
#include "ludo/moves.hpp"

namespace ludo {

Result<Position> read_position(const Rules& rules, std::string_view text);
/// Also refuses a game that is over.
Result<Position> read_open_position(const Rules& rules, std::string_view text);

Result<Roll> read_roll(std::string_view word);
Result<Seed> read_seed(std::string_view word);

}  // namespace ludo
