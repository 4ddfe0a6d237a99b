#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"

namespace ludo {

/// To standard output, at once.
Result<> print(std::string_view text, bool only_ascii = false);

/// One line on standard error.
void warn(std::string_view message);

void warn_of_each(const std::vector<std::string>& messages);

/// Whether both input and output are a terminal, so that a person is there to be asked.
bool is_at_terminal();

}  // namespace ludo
