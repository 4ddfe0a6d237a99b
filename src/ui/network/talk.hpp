#pragma once

#include <optional>

#include "ui/kit/frame.hpp"
#include "ui/kit/screen.hpp"
#include "ui/kit/text_field.hpp"

namespace ludo {

/// The company at a table, and the line that is being typed to it.
struct Talk {
  /// Whether a key or a click is the chat's.
  bool takes(const Input& input) const { return typed || command_in(input) == key_of('/'); }
  Effects press(const Input& input);

  /// At the foot of the area. Returns the number of rows used.
  int draw_last_lines(Grid& grid, Rect area, const Theme& theme) const;
  /// In place of the keys. Returns whether anything is being typed.
  bool draw_typing(Grid& grid, Rect frame, const Theme& theme) const;

  Company company;
  std::optional<TextField> typed = std::nullopt;
};

KeyHint chat_hint();

}  // namespace ludo
