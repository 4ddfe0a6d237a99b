// Turning bytes into text, and undoing what editors and mail programs do to it.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "base/error.hpp"

namespace ludo {

inline constexpr std::string_view byte_order_mark = "\uFEFF";

/// The no-break and invisible ones that come with pasted text.
inline constexpr std::array<std::string_view, 4> unusual_spaces{"\u00A0", "\u202F", "\u200B",
                                                                byte_order_mark};

/// Nothing unless all the bytes are whole characters of the encoding, which is named as for iconv.
std::optional<std::string> convert_to_utf8(std::string_view bytes, const char* encoding);

bool is_utf16(std::string_view bytes);

/// UTF-8 with '\n' for every line end and no byte order mark. It also reads UTF-16 that has such
/// a mark, and takes text that is not UTF-8 for Windows-1252.
Result<std::string> decode_text(std::string bytes);

void replace_all(std::string& text, std::string_view old_part, std::string_view new_part);

/// With a plain space for each unusual one.
std::string with_plain_spaces(std::string text);

}  // namespace ludo
