// Reading grids.
#pragma once

#include <string>

#include "grid/grid.hpp"
#include "ui/kit/theme.hpp"

namespace ludo::test {

inline const Theme& full_theme() {
  static const Theme theme = make_theme(ColourDepth::full, false);
  return theme;
}

inline std::string text_of(const Grid& grid) {
  std::string text;
  for (int y = 0; y < grid.size().height; ++y) text += grid.row_text(y) + "\n";
  return text;
}

}  // namespace ludo::test
