// A list to move through and act on, by keys or mouse. Every menu and dialog is a Form.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ui/kit/frame.hpp"
#include "ui/kit/input.hpp"
#include "ui/kit/text_field.hpp"

namespace ludo {

struct FormRow {
  enum class Kind : std::uint8_t {
    heading,  ///< also a gap, with no label; the cursor passes over it
    button,
    choice,  ///< its value steps left and right
    tick,    ///< on or off
    field,   ///< its value is typed
  };

  Kind kind = Kind::heading;
  std::string label = {};
  std::string value = {};
  std::string note = {};                  ///< after the value
  std::string help = {};                  ///< below the list, while the cursor is here
  std::optional<Key> key = std::nullopt;  ///< a letter that picks the row from anywhere
  std::optional<Colour> colour = std::nullopt;
  bool marked = false;      ///< a tick that is on, or a value that is not the usual one
  bool has_list = false;    ///< a click on the value of this choice picks the row, as Enter does
  bool takes_name = false;  ///< typing here names a person
};

inline FormRow button_row(char key, std::string label, std::string help) {
  return {.kind = FormRow::Kind::button,
          .label = std::move(label),
          .help = std::move(help),
          .key = key_of(key)};
}

/// On a row that takes text, these keys begin to replace the text.
constexpr bool opens_field(Key key) {
  return key == Key::erase_line || (is_text(key) && key != Key::space);
}

using FormRows = std::span<const FormRow>;

/// Where the parts of a form go.
struct FormLayout {
  Rect area;
  int label_width = 0;
  int value_width = 0;
  int help_rows = 2;  ///< at the bottom of the area
};

/// Holds only the cursor and what is being typed. A screen makes the rows from its own state.
class Form {
public:
  explicit Form(int first_row = 0) : cursor(first_row) {}

  /// Moves the cursor or takes a typed letter, or else returns the row that is picked or stepped.
  std::optional<Pick> update(const Input& input, FormRows rows);
  void draw(Grid& grid, const FormLayout& layout, const Theme& theme, FormRows rows) const;
  /// Key hints for the row at the cursor, followed by `more` unless something is being typed.
  std::vector<KeyHint> hints(const Theme& theme, FormRows rows,
                             const std::vector<KeyHint>& more) const;

  /// Lets a line be typed in the row at the cursor. Finishing the line picks that row, with
  /// is_typing() still true; Esc drops the line.
  void begin_typing(std::string text, int most_columns = TextField::columns_of_a_name) {
    typed_.emplace(std::move(text), most_columns);
  }
  /// Begins typing an empty line, and presses `key` in it. For a key that opens_field().
  void begin_typing_with(Key key, int most_columns = TextField::columns_of_a_name) {
    typed_.emplace("", most_columns).press(key);
  }
  bool is_typing() const { return typed_.has_value(); }

  std::string end_typing();
  /// Brings the cursor's row to the top, as far as the rows below it allow.
  void scroll_to_cursor() { top_ = cursor; }

  int cursor;
  std::string message;  ///< in place of the help, until the next key

private:
  void move(FormRows rows, int distance, bool wraps);
  std::optional<Pick> press(Key key, FormRows rows);
  std::optional<Pick> type(Key key, FormRows rows);
  void draw_row(Grid& grid, Rect line, const FormLayout& layout, const Theme& theme,
                const FormRow& row, int index) const;

  std::optional<TextField> typed_;
  mutable int top_ = 0;  ///< only drawing knows how many rows fit
};

/// One step round a circle of `count` values. A pick with no step goes forward.
inline int stepped(int value, Pick pick, int count) {
  return (value + (pick.step < 0 ? count - 1 : 1)) % count;
}

}  // namespace ludo
