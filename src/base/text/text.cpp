#include "base/text/text.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cwchar>
#include <memory>
#include <utility>

#include <utf8proc.h>

namespace ludo {
namespace {

using CodePoint = utf8proc_int32_t;
constexpr CodePoint stray_byte = -1;

constexpr std::array<std::string_view, 4> unusual_spaces{"\u00A0", "\u202F", "\u200B", "\uFEFF"};

/// Calls `visit(code_point, its_bytes)` for each character.
template <typename Visit>
void each_character(std::string_view text, Visit visit) {
  while (!text.empty()) {
    CodePoint point = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                         std::ssize(text), &point);
    const std::size_t used = length > 0 ? length : 1;
    visit(length > 0 ? point : stray_byte, text.substr(0, used));
    text.remove_prefix(used);
  }
}

bool is_harmless(CodePoint point) {
  if (point == stray_byte) return false;
  const auto category = utf8proc_category(point);
  const bool turns_text =
      (point >= 0x202A && point <= 0x202E) || (point >= 0x2066 && point <= 0x2069);
  const bool noncharacter = (point & 0xFFFE) == 0xFFFE;
  return category != UTF8PROC_CATEGORY_CC && category != UTF8PROC_CATEGORY_ZL &&
         category != UTF8PROC_CATEGORY_ZP && !turns_text && !noncharacter;
}

/// A character that is newer than the C library gets one column.
int columns_for(CodePoint point) {
  const int columns = wcwidth(static_cast<wchar_t>(point));
  return columns < 0 ? 1 : columns;
}

/// The plain form of a quote or a dash, the ASCII letter under any accents, or '?'.
char ascii_for(CodePoint point) {
  // Spanish that is typed in ASCII leaves out its opening marks. A space keeps the width.
  constexpr std::u32string_view signs = U"«»“”‘’–—¡¿";
  constexpr std::string_view plain = "\"\"\"\"''--  ";
  if (const auto found = signs.find(static_cast<char32_t>(point)); found < signs.size())
    return plain[found];
  std::array<CodePoint, 8> parts{};
  const auto count = utf8proc_decompose_char(
      point, parts.data(), parts.size(),
      static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT), nullptr);
  return count > 0 && parts[0] >= ' ' && parts[0] <= '~' ? static_cast<char>(parts[0]) : '?';
}

}  // namespace

bool is_utf8(std::string_view text) {
  const auto* rest = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
  const auto* end = rest + text.size();
  // ASCII is skipped quickly: every save comes this way, and is nearly all ASCII.
  while ((rest = std::find_if(rest, end, [](auto byte) { return byte >= 0x80; })) != end) {
    CodePoint point = 0;
    const auto length = utf8proc_iterate(rest, end - rest, &point);
    if (length <= 0) return false;
    rest += length;
  }
  return true;
}

std::string to_utf8(char32_t character) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto length = utf8proc_encode_char(static_cast<CodePoint>(character), bytes.data());
  return {bytes.begin(), bytes.begin() + length};
}

std::u32string characters_of(std::string_view text) {
  std::u32string characters;
  each_character(text, [&](CodePoint point, std::string_view) {
    if (point != stray_byte) characters += static_cast<char32_t>(point);
  });
  return characters;
}

std::string printable(std::string_view text) {
  std::string result;
  each_character(text, [&](CodePoint point, std::string_view bytes) {
    result += is_harmless(point) ? bytes : "?";
  });
  return result;
}

std::string ascii_only(std::string_view text) {
  std::string result;
  each_character(text, [&](CodePoint point, std::string_view bytes) {
    if (point >= 0 && point < 0x80) {
      result += bytes;
    } else if (is_harmless(point)) {
      result.append(columns_for(point), ascii_for(point));
    } else {
      result += '?';
    }
  });
  return result;
}

std::string case_folded(std::string_view text) {
  const std::string valid = printable(text);
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> mapped(
      utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(valid.c_str())), std::free);
  return mapped ? reinterpret_cast<const char*>(mapped.get()) : valid;
}

std::string in_quotes(std::string_view word) {
  constexpr int most_columns = 40;
  constexpr std::size_t most_bytes = 400;
  return '"' + cut_to(word.substr(0, most_bytes), most_columns) + '"';
}

std::string joined(std::span<const std::string> parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) text.append(&part == parts.data() ? "" : separator) += part;
  return text;
}

void replace_all(std::string& text, std::string_view old_part, std::string_view new_part) {
  std::size_t found = text.find(old_part);
  if (found == std::string::npos) return;
  std::string result;
  std::size_t done = 0;
  for (; found != std::string::npos; found = text.find(old_part, done)) {
    result.append(text, done, found - done).append(new_part);
    done = found + old_part.size();
  }
  text = std::move(result.append(text, done));
}

std::string with_plain_spaces(std::string text) {
  for (const std::string_view space : unusual_spaces) replace_all(text, space, " ");
  return text;
}

std::string_view without_outer_spaces(std::string_view text) {
  const auto is_space = [](char letter) {
    return letter == ' ' || (letter >= '\t' && letter <= '\r');
  };
  for (std::size_t before = 0; std::exchange(before, text.size()) != text.size();) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    for (const std::string_view space : unusual_spaces) {
      if (text.starts_with(space)) text.remove_prefix(space.size());
      if (text.ends_with(space)) text.remove_suffix(space.size());
    }
  }
  return text;
}

std::vector<Glyph> glyphs_of(std::string_view text) {
  // As many combining marks as a cell of ncurses holds.
  constexpr int most_marks = 4;
  std::vector<Glyph> glyphs;
  int marks = 0;
  each_character(printable(text), [&](CodePoint point, std::string_view bytes) {
    const int columns = columns_for(point);
    if (columns > 0) {
      glyphs.push_back({std::string(bytes), columns});
      marks = 0;
    } else if (!glyphs.empty() && ++marks <= most_marks) {
      glyphs.back().text += bytes;
    }
  });
  return glyphs;
}

int columns_of(std::string_view text) {
  int columns = 0;
  for (const Glyph& glyph : glyphs_of(text)) columns += glyph.columns;
  return columns;
}

std::string cut_to(std::string_view text, int columns) {
  if (columns_of(text) <= columns) return printable(text);
  const int dots = std::clamp(columns, 0, 2);
  std::string result;
  int used = dots;
  for (const Glyph& glyph : glyphs_of(text)) {
    used += glyph.columns;
    if (used > columns) break;
    result += glyph.text;
  }
  return result.append(dots, '.');
}

std::string padded(std::string_view text, int columns) {
  return std::string(text).append(std::max(0, columns - columns_of(text)), ' ');
}

std::vector<std::string> wrapped(std::string_view text, int columns) {
  std::vector<std::string> lines;
  int used = 0;
  while (!text.empty()) {
    const auto end = std::min(text.find(' '), text.size());
    const std::string word = cut_to(text.substr(0, end), columns);
    text.remove_prefix(std::min(end + 1, text.size()));
    if (word.empty()) continue;
    const int width = columns_of(word);
    if (lines.empty() || used + 1 + width > columns) {
      lines.push_back(word);
      used = width;
    } else {
      lines.back() += ' ' + word;
      used += 1 + width;
    }
  }
  return lines;
}

std::string paragraph(std::string_view text, int columns, std::string_view lead) {
  const int indent = columns_of(lead);
  std::string result;
  for (const std::string& line : wrapped(text, columns - indent)) {
    result += padded(result.empty() ? lead : "", indent) + line + "\n";
  }
  return result;
}

}  // namespace ludo
