#pragma once

namespace ludo {

/// A character, or one of the named keys.
enum class Key : char32_t {
  tab = U'\t',
  enter = U'\n',
  escape = 0x1B,
  space = U' ',
  // Beyond Unicode, so that no character is mistaken for them.
  up = 0x110000,
  down = 0x110001,
  left = 0x110002,
  right = 0x110003,
  back_tab = 0x110004,
  page_up = 0x110005,
  page_down = 0x110006,
  home = 0x110007,
  end = 0x110008,
};

/// Letters count as lower case, so Caps Lock changes nothing.
constexpr Key key_of(char32_t character) {
  const bool capital = character >= U'A' && character <= U'Z';
  return static_cast<Key>(capital ? character - U'A' + U'a' : character);
}

}  // namespace ludo
