// UTF-8 text on its way to a terminal: made harmless, and measured in columns.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ludo {

/// The width in columns of text that is printed, and not drawn.
inline constexpr int text_width = 79;

bool is_utf8(std::string_view text);

std::string to_utf8(char32_t character);

/// The text's code points, without any stray bytes.
std::u32string characters_of(std::string_view text);

/// Valid UTF-8 with '?' for every control character, direction override and stray byte.
std::string printable(std::string_view text);

/// ASCII of the same width: accents are dropped, punctuation is plain, and the rest becomes '?'.
std::string ascii_only(std::string_view text);

/// The form in which two spellings of a name are equal, in any script.
std::string case_folded(std::string_view text);

/// Someone's word as an error message shows it: printable, short and in double quotes.
std::string in_quotes(std::string_view word);

std::string joined(std::span<const std::string> parts, std::string_view separator);

void replace_all(std::string& text, std::string_view old_part, std::string_view new_part);

/// The text with a plain space for each no-break or invisible space, as come with pasted text.
std::string with_plain_spaces(std::string text);
/// The text without any spaces at its ends, no-break and invisible spaces included.
std::string_view without_outer_spaces(std::string_view text);

/// A character with its combining marks.
struct Glyph {
  std::string text;
  int columns = 1;
};

/// The glyphs of the text's printable form. As in ncurses, their widths come from the C library, so
/// they need the UTF-8 locale that adopt_locale() sets.
std::vector<Glyph> glyphs_of(std::string_view text);
int columns_of(std::string_view text);

/// The text, or as much of it as fits with ".." at the end.
std::string cut_to(std::string_view text, int columns);
/// The text and as many spaces as make it `columns` wide.
std::string padded(std::string_view text, int columns);
/// Breaks at spaces. A word wider than a line is cut.
std::vector<std::string> wrapped(std::string_view text, int columns);

/// Wrapped lines, each with a line feed: the first after `lead`, and the rest indented as far.
std::string paragraph(std::string_view text, int columns, std::string_view lead = "");

}  // namespace ludo
