#pragma once

#include <cstddef>
#include <variant>

namespace ludo {

/// A character, or one of the named keys.
enum class Key : char32_t {
  tab = U'\t',
  enter = U'\n',
  end_of_input = 0x04,  ///< Ctrl-D
  repaint = 0x0C,       ///< Ctrl-L
  erase_line = 0x15,    ///< Ctrl-U
  erase_word = 0x17,    ///< Ctrl-W
  escape = 0x1B,
  space = U' ',
  backspace = 0x7F,
  // The keys from here on are beyond Unicode, so that no character is mistaken for them.
  up = 0x110000,
  down = 0x110001,
  left = 0x110002,
  right = 0x110003,
  back_tab = 0x110004,
  page_up = 0x110005,
  page_down = 0x110006,
  home = 0x110007,
  end = 0x110008,
  erase_next = 0x110009,
  wheel_up = 0x11000A,
  wheel_down = 0x11000B,
  click = 0x11000C,  ///< on nothing in particular
};

constexpr Key key_of(char32_t character) {
  return static_cast<Key>(character);
}

/// The key of the first, second or later item of a list.
constexpr Key number_key(std::size_t index) {
  return key_of(static_cast<char32_t>('1' + index));
}

/// As a command, a letter counts as lower case, so Caps Lock changes nothing.
constexpr Key as_command(Key key) {
  const auto character = static_cast<char32_t>(key);
  return character >= U'A' && character <= U'Z' ? key_of(character - U'A' + U'a') : key;
}

constexpr bool is_text(Key key) {
  return key >= Key::space && key != Key::backspace && key < Key::up;
}

/// A click on an item of a list, or with a step of -1 or 1 on an arrow beside it.
struct Pick {
  int item = 0;
  int step = 0;

  friend bool operator==(Pick, Pick) = default;
};

/// What a click stands for.
using ClickAction = std::variant<Key, Pick>;

}  // namespace ludo
