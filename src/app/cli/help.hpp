#pragma once

#include <string>

#include "app/cli/command.hpp"

namespace ludo {

/// What --help prints. CLI11 would write help too, but differently in each of its versions.
std::string help_text(const CommandList& commands, const Command& command);

}  // namespace ludo
