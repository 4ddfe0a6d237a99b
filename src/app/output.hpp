#pragma once

#include <string_view>

#include "base/error.hpp"

namespace ludo {

/// To standard output, at once.
Result<> print(std::string_view text);

/// One line on standard error.
void warn(std::string_view message);

}  // namespace ludo
