#include "ui/kit/text_field.hpp"

#include <utility>

#include "base/text/text.hpp"
#include "rules/words.hpp"

namespace ludo {

std::string take_glyph(std::string& text, TextEnd end) {
  const auto glyphs = glyphs_of(text);
  std::string taken;
  text.clear();
  for (const Glyph& glyph : glyphs)
    (&glyph == (end == TextEnd::front ? &glyphs.front() : &glyphs.back()) ? taken : text) +=
        glyph.text;
  return taken;
}

void erase_last_word(std::string& text) {
  text.erase(text.find_last_not_of(' ') + 1);
  text.erase(text.rfind(' ') + 1);
}

std::string TextField::text() const {
  return std::string(trimmed(before_ + after_));
}

bool TextField::press(Key key) {
  switch (key) {
    case Key::left: after_.insert(0, take_glyph(before_, TextEnd::back)); break;
    case Key::right: before_ += take_glyph(after_, TextEnd::front); break;
    case Key::home: after_.insert(0, std::exchange(before_, "")); break;
    case Key::end: before_ += std::exchange(after_, ""); break;
    case Key::backspace: take_glyph(before_, TextEnd::back); break;
    case Key::erase_next: take_glyph(after_, TextEnd::front); break;
    case Key::erase_line: before_.clear(); break;
    case Key::erase_word: erase_last_word(before_); break;
    default:
      if (is_text(key)) insert(to_utf8(static_cast<char32_t>(key)));
      return key < Key::up && key != Key::enter && key != Key::tab && key != Key::escape;
  }
  return true;
}

void TextField::insert(const std::string& letter) {
  // Combining marks have no width, so the bytes need a bound of their own.
  const int most_bytes = 6 * most_columns_;
  const std::string whole = before_ + letter + after_;
  if (printable(letter) == letter && columns_of(whole) <= most_columns_ &&
      std::ssize(whole) <= most_bytes)
    before_ += letter;
}

void TextField::draw(Grid& grid, Rect line) const {
  const Style field{.underline = true};
  // What is too long loses its beginning, so that the cursor stays in view.
  std::string shown = before_;
  while (!shown.empty() && columns_of(shown) >= line.size.width) take_glyph(shown, TextEnd::front);
  grid.fill(line, field);
  grid.cursor = grid.put(line.corner, shown, field);
  grid.shows_cursor = grid.takes_text = true;
  grid.put(grid.cursor, cut_to(after_, line.size.width - columns_of(shown)), field);
}

}  // namespace ludo
