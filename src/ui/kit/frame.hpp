// The parts that every screen has: its place in the window, a title, and a line of keys.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grid/grid.hpp"
#include "ui/kit/theme.hpp"

namespace ludo {

inline constexpr Size smallest_window{40, 18};
inline constexpr Size usual_window{80, 24};

struct KeyHint {
  std::string keys;
  std::string does;
  std::optional<Key> click = std::nullopt;
  std::optional<Key> click_on_first = std::nullopt;  ///< where `keys` shows two keys
};

/// The hint for a letter or a sign.
KeyHint letter_hint(char letter, std::string does);
KeyHint space_hint(std::string does);
KeyHint enter_hint(std::string does);
KeyHint escape_hint(std::string does);
KeyHint up_down_hint(const Theme& theme, std::string does);
KeyHint left_right_hint(const Theme& theme, std::string does);
KeyHint speed_hint(std::string does);

/// A rectangle of the wanted size, cut to the window and centred in it.
Rect centred_in(Size window, Size wanted);

/// What a frame has for its content, a row away from the title and the keys.
inline Rect inside(Rect frame) {
  return {frame.at(1, 2), {frame.size.width - 2, frame.size.height - 4}};
}

/// The top row. `status` stands at its right end, and is cut only once no title is left.
void draw_title(Grid& grid, Rect frame, const Theme& theme, const std::string& title,
                const std::string& status = "", bool alarm = false);
/// Fills the area, and puts the text and the cursor in its middle.
void draw_banner(Grid& grid, Rect area, const std::string& text, Style style);

/// The bottom row. Hints that don't fit are left out, but never the last `kept`, which stay at
/// the right end, where the mouse can count on them.
void draw_key_hints(Grid& grid, Rect frame, const Theme& theme, const std::vector<KeyHint>& hints,
                    int kept = 1);
/// Like draw_key_hints, on all the rows of the area.
void draw_key_rows(Grid& grid, Rect area, const Theme& theme, std::vector<KeyHint> hints, int kept);

/// As much of the text as fits. Returns the number of rows used.
int put_wrapped(Grid& grid, Rect area, const std::string& text, Style style = {});
/// For text that must not be cut: it also covers as many rows above the area as it needs.
void put_whole(Grid& grid, Rect area, const std::string& text, Style style);

/// What a window that is too small shows instead. A warning takes the place of the notice.
Grid draw_size_notice(Size window, Size needed, const Theme& theme, const std::string& warning);

}  // namespace ludo
