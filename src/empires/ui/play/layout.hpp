#pragma once

#include "grid/grid.hpp"

namespace ludo::empires {

struct Layout {
  Rect frame;
  Rect pane;
  Rect panel;
  Rect race;
  Rect foot;  ///< for warnings, details and the log
  /// In a small window the pane shows only when it is asked for, in place of the panel.
  bool pane_covers = false;
};

Layout layout_for(Size window);

/// A small window's layout while its pane shows, with the race strip below the pane and no panel.
/// For lack of rows, first the title gives way, and then the foot shares the row of the keys.
Layout with_pane_shown(Layout layout);

}  // namespace ludo::empires
