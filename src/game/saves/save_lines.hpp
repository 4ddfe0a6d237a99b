// What the saves of Ludo and Empires share: a header, then an event on each line, as people may
// have edited them or a crash has left them.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/files/file.hpp"
#include "base/formats/json.hpp"

namespace ludo {

inline constexpr std::size_t largest_save = 32 * megabyte;

struct SaveExtent {
  std::optional<std::size_t> torn_line = std::nullopt;  ///< a last line that was left out
  std::size_t events_begin = 0;  ///< where the event lines are in the text, without a torn line
  std::size_t events_end = 0;
};

using SaveLineReader = std::function<Result<>(std::string_view line)>;

Result<ParsedJson> parse_save_line(std::string_view line, bool is_header = false);

/// The text is from decode_text. Errors name `path` and the line.
Result<SaveExtent> read_save_lines(std::string_view text, const std::string& path,
                                   const SaveLineReader& take_header,
                                   const SaveLineReader& take_event);

}  // namespace ludo
