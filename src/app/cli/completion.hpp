// What the scripts in data/completions ask the program, so that they need no lists of their own.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "app/cli/command.hpp"

namespace ludo {

inline constexpr std::string_view completion_command = "__complete";

/// `words` are the arguments after the program's name, and the last is being typed. Returns a line
/// "WORD<tab>HELP" for each completion, and then the line ":files" if the name of a file would do.
std::string completion_lines(const CommandList& commands, std::span<const std::string> words);

}  // namespace ludo
