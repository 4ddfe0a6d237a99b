// The parts that every screen has: its place in the window, a title, and a line of keys.
#pragma once

#include <string>
#include <vector>

#include "grid/grid.hpp"
#include "ui/kit/theme.hpp"

namespace ludo {

inline constexpr Size frame_size{80, 24};

struct KeyHint {
  std::string keys;
  std::string does;
};

/// The frame, centred in a window that holds it.
Rect frame_in(Size window);

/// The top row. `status` stands at its right end.
void draw_title(Grid& grid, const Theme& theme, const std::string& title, const std::string& status,
                bool alarm = false);
/// The bottom row. Hints that don't fit are left out, but never the last.
void draw_key_hints(Grid& grid, const Theme& theme, const std::vector<KeyHint>& hints);

/// What a window that is too small shows instead.
Grid draw_size_notice(Size window, const Theme& theme);

}  // namespace ludo
