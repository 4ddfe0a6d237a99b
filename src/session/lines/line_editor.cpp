#include "session/lines/line_editor.hpp"

#include "base/text/text.hpp"
#include "grid/input_decoder.hpp"
#include "ui/kit/text_field.hpp"

namespace ludo {

std::string edit_line(std::string& line, Key key) {
  if (key == Key::tab) key = Key::space;
  if (is_text(key)) {
    if (line.size() >= Paste::most_bytes) return "";
    std::string letter = printable(to_utf8(static_cast<char32_t>(key)));
    line += letter;
    return letter;
  }
  const int columns = columns_of(line);
  if (key == Key::erase_line) line.clear();
  if (key == Key::erase_word) erase_last_word(line);
  if (key == Key::backspace) take_glyph(line, TextEnd::back);
  std::string erasure;
  for (int column = columns_of(line); column < columns; ++column) erasure += "\b \b";
  return erasure;
}

}  // namespace ludo
