#pragma once

#include <string>

#include "app/cli/command.hpp"

namespace ludo {

/// A term, with its text wrapped in a column beside it.
std::string definition(const std::string& term, const std::string& text, int indent);

/// What --help prints. CLI11 would write help too, but differently in each of its versions.
std::string help_text(const CommandList& commands, const Command& command);

}  // namespace ludo
