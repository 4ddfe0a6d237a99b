#pragma once

#include <optional>

#include "ui/kit/frame.hpp"
#include "ui/kit/text_field.hpp"
#include "ui/screen.hpp"

namespace ludo {

/// The line of chat that is being typed.
struct Chat {
  /// Whether a key or a click is the chat's.
  bool takes(const Input& input) const { return typed || command_in(input) == key_of('/'); }
  Effects press(const Input& input);

  /// Draws the typed line in place of the key hints. Returns whether anything is being typed.
  bool draw_typing(Grid& grid, Rect frame, const Theme& theme) const;

  std::optional<TextField> typed = std::nullopt;
};

/// The last lines of chat, at the foot of the area. Returns the number of rows used.
int draw_chat_lines(Grid& grid, Rect area, const Theme& theme, const OnlineStatus& online);

KeyHint chat_hint();

}  // namespace ludo
