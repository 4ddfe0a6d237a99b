#pragma once

#include <optional>

#include "grid/grid.hpp"
#include "ui/kit/theme.hpp"

namespace ludo {

inline constexpr Size usual_die{7, 3};
inline constexpr Size medium_die{10, 5};
inline constexpr Size large_die{14, 7};
/// For two dice side by side in a narrow strip.
inline constexpr Size narrow_die{5, 3};

struct DieView {
  std::optional<int> face = std::nullopt;  ///< none shows a question mark
  bool is_used = false;
};

/// `area` has one of the die sizes. A used die is dim, whatever the style.
void draw_die(Grid& grid, Rect area, const Theme& theme, Style style, DieView die);

}  // namespace ludo
