// What we do to TOML text that the parser can't.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace ludo {

/// The first line with too many brackets or dotted keys, which would overflow the parser's stack.
std::optional<std::size_t> first_deep_line(std::string_view text);

/// Undoes curly quotes, unusual spaces, and capitals in `true` and `false`. Lines keep their
/// numbers.
std::string tidied_toml(std::string text);

/// How a line should be written, if it lacks only quotes or brackets, or has ':' for '=' or
/// spaces in its key.
std::optional<std::string> mended_line(std::string_view text, std::size_t line);

}  // namespace ludo
