#pragma once

#include <cstdint>
#include <string>

#include "grid/grid.hpp"

namespace ludo {

enum class TextEnd : std::uint8_t { front, back };

/// Removes a glyph from the text, and returns it.
std::string take_glyph(std::string& text, TextEnd end);
/// What Ctrl-W does.
void erase_last_word(std::string& text);

/// One short line that is being typed.
class TextField {
public:
  static constexpr int columns_of_a_name = 24;

  explicit TextField(std::string text, int most_columns = columns_of_a_name)
      : most_columns_(most_columns), before_(std::move(text)) {}

  /// The typed text, without its outer spaces.
  std::string text() const;

  /// Returns whether the key was one for the field.
  bool press(Key key);
  /// Also places the cursor, and shows it.
  void draw(Grid& grid, Rect line) const;

private:
  void insert(const std::string& letter);

  int most_columns_;
  std::string before_;  ///< the text before the cursor
  std::string after_;
};

}  // namespace ludo
