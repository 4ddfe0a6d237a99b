#pragma once

#include <string>

#include "ludo/moves.hpp"

namespace ludo {

/// What a roll allows, as the one line of JSON that outside programs read. docs/commands.md
/// gives the format.
std::string moves_json(const Rules& rules, const Position& position, Roll roll);

}  // namespace ludo
