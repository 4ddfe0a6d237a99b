// What we do to TOML text that the parser can't.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace ludo {

/// The first line with too many brackets or dotted keys, which would overflow the parser's stack.
std::optional<std::size_t> first_deep_line(std::string_view text);

/// The line on which a string in triple quotes begins that never ends.
std::optional<std::size_t> line_of_endless_string(std::string_view text);

/// Undoes curly quotes, unusual spaces, and capitals in `true` and `false`. Lines keep their
/// numbers.
std::string tidied_toml(std::string text);

/// Spaces take the place of each comment, so that offsets hold.
std::string with_blank_comments(std::string_view text);

/// A list in brackets that begins before a line and is still open there.
struct OpenList {
  std::size_t first_line;
  std::size_t last_line;  ///< where it closes, or else the last before another key
};
std::optional<OpenList> list_open_at(std::string_view text, std::size_t line);

/// Whether a line has an odd number of quotes of either kind before its comment.
bool has_lone_quote(std::string_view line);

/// Each line that is not empty, with a # before it.
std::string as_comments(std::string_view lines);

/// A line up to its comment, and without spaces at its end.
std::string_view without_comment(std::string_view line);

/// The key that a line which is no TOML seems to set.
std::string key_in(std::string_view line);

/// The line's mistake in plain words, if it is a common one that mended_line() can't mend.
std::optional<std::string> slip_in(std::string_view line);

/// How a line should be written, if it lacks quotes, brackets or its '=', has spaces in its key, or
/// ends in a comma or a semicolon.
std::optional<std::string> mended_line(std::string_view text, std::size_t line);

}  // namespace ludo
