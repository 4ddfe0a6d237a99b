#pragma once

#include <string>

#include "app/command_table.hpp"

namespace ludo {

/// What --help prints. CLI11 would write it too, but differently in each of its versions.
std::string help_text(const CommandTable& table, const Command& command);

}  // namespace ludo
