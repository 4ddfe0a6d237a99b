#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "base/error.hpp"

namespace ludo {

using LineAnswerer = std::function<Result<std::string>(std::string_view line)>;

/// Prints the answer to each line of standard input that is not blank, until the input ends. A bad
/// line ends the reading too, and the error has the line's number.
Result<> answer_lines(const LineAnswerer& answer_to);

}  // namespace ludo
