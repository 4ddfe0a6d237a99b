// Positions, rolls and other values as people type them, with errors in words.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/dice.hpp"
#include "base/error.hpp"
#include "ludo/moves.hpp"

namespace ludo {

Result<Position> read_position(const Rules& rules, std::string_view text);
/// Like read_position, but also refuses a position whose game is over.
Result<Position> read_open_position(const Rules& rules, std::string_view text);

Result<Colour> read_colour(std::string_view word);
Result<bool> read_truth(std::string_view word);
/// Two dice come in either order, as "3,5", "3 5", "3-5", "3+5" or "35".
Result<Roll> read_roll(int dice_count, std::string_view word);
/// The roll that the position awaits: "-" stands for `no_roll`.
Result<Roll> read_roll_for(const Rules& rules, const Position& position, std::string_view word);
Result<std::uint64_t> read_count(std::string_view word, std::uint64_t least, std::uint64_t most);
Result<Seed> read_seed(std::string_view word);

struct Assignment {
  std::string key;
  std::string value;  ///< empty if there is no '='
};

/// The trimmed sides of "KEY=VALUE".
Assignment split_assignment(std::string_view text);

/// The index of the word among `choices`.
Result<std::size_t> read_choice(std::string_view word, std::span<const std::string_view> choices);

/// Port 0 asks for any free port.
Result<std::uint16_t> read_port(std::string_view word);

}  // namespace ludo
