#pragma once

#include <optional>

#include "grid/grid.hpp"
#include "ludo/moves.hpp"
#include "ui/kit/theme.hpp"

namespace ludo {

inline constexpr Size usual_die{7, 3};
inline constexpr Size medium_die{10, 5};
inline constexpr Size large_die{14, 7};

/// `area` has one of the three die sizes. Without a roll the die shows a question mark.
void draw_die(Grid& grid, Rect area, const Theme& theme, Style style, std::optional<Roll> roll);

}  // namespace ludo
