// Where bytes become text. Nothing else knows how a file or a stream may be encoded.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "base/error.hpp"

namespace ludo {

/// Nothing unless all the bytes are whole characters of the encoding, which is named as for iconv.
std::optional<std::string> convert_to_utf8(std::string_view bytes, const char* encoding);
/// Whether convert_to_utf8 fails only for want of the rest of the last character.
bool ends_within_character(std::string_view bytes, const char* encoding);

/// The bytes as UTF-8 with '\n' for every line end and no byte order mark. It also reads UTF-16
/// that has such a mark, and takes a line that is not UTF-8 for Windows-1252. A line in neither
/// encoding is left for the parser to name, since it may be all that a crash has spoilt.
Result<std::string> decode_text(std::string bytes);

/// read_file, and then decode_text.
Result<std::string> read_text_file(const std::string& path, std::size_t most_bytes);

/// A line from a pipe or a connection, which must be UTF-8, with plain spaces.
Result<std::string> decode_streamed_line(std::string bytes);

}  // namespace ludo
