#pragma once

#include <mutex>
#include <optional>

#include "base/worker.hpp"
#include "grid/grid.hpp"

namespace ludo {

/// Draws with curses, on a thread of its own, so that a terminal which is slow or stuck holds up
/// nothing else. Such a terminal gets only the latest frame. Curses must have been started, and
/// may be called elsewhere only after wait().
class Painter {
public:
  Painter();

  ColourDepth colour_depth() const { return depth_; }

  void show(Grid grid);
  /// The next frame is drawn whole, on a cleared screen.
  void forget_screen();
  void ring_bell();
  void wait() { worker_.wait(); }

private:
  void draw_latest();
  void apply_style(const Style& style) const;

  ColourDepth depth_;
  bool has_own_colours_;
  std::mutex mutex_;
  std::optional<Grid> latest_;  ///< until the thread takes it
  bool is_screen_lost_ = false;
  Worker worker_;  // last, so that the worker is destroyed first
};

}  // namespace ludo
