// Positions, rolls and other values as people type them, with errors in words.
#pragma once

#include <span>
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

/// The index of the word among `choices`.
Result<std::size_t> read_choice(std::string_view word, std::span<const std::string_view> choices);

}  // namespace ludo
