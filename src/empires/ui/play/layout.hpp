#pragma once

#include "grid/grid.hpp"

namespace ludo::empires {

struct Layout {
  Rect frame;
  Rect pane;
  Rect panel;
  Rect race;
  Rect foot;  ///< for warnings, details and the log
  /// In a small window the pane shows only when it is asked for, and covers the other parts.
  bool pane_covers = false;
};

Layout layout_for(Size window);

}  // namespace ludo::empires
