// Keeping animation within what a slow line carries. Such a line can't be detected in time, since
// the buffers on the way take seconds of output before a write blocks.
#pragma once

#include <chrono>
#include <cstddef>

#include "grid/grid.hpp"

namespace ludo {

/// About how many bytes a terminal needs to get from one grid to the other.
std::size_t bytes_to_change(const Grid& before, const Grid& after, ColourDepth depth);

class FrameBudget {
public:
  using Time = std::chrono::steady_clock::time_point;

  /// For a window of 80x24. A larger window gets more, in proportion to its cells.
  static constexpr int bytes_a_second = 5600;

  /// The earliest time for the next frame of an animation.
  Time next_frame() const;

  void spend(std::size_t bytes, Size window, Time now);
  /// Keeps a frame that a person waited for, such as a new screen, from delaying the next frame.
  void forgive(Time now);

private:
  Time paid_until_ = {};
};

}  // namespace ludo
