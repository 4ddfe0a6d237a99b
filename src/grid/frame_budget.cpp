#include "grid/frame_budget.hpp"

#include <algorithm>

namespace ludo {
namespace {

// With this much credit, a costly frame among cheap ones is not late.
constexpr std::chrono::milliseconds credit(250);

}  // namespace

std::size_t bytes_to_change(const Grid& before, const Grid& after, ColourDepth depth) {
  constexpr std::size_t cursor_move = 7;
  const std::size_t style_change = depth == ColourDepth::direct ? 36 : 26;
  const bool comparable = before.size() == after.size();
  std::size_t bytes = 0;
  Style pen;
  for (int y = 0; y < after.size().height; ++y) {
    bool in_run = false;
    for (int x = 0; x < after.size().width; ++x) {
      const Cell& cell = after.at({x, y});
      const bool changed = comparable ? cell != before.at({x, y}) : cell != Cell{};
      if (changed) {
        bytes +=
            cell.text.size() + (in_run ? 0 : cursor_move) + (cell.style == pen ? 0 : style_change);
        pen = cell.style;
      }
      in_run = changed;
    }
  }
  // The pen and the cursor are put back at the end.
  return bytes > 0 ? bytes + style_change : 0;
}

FrameBudget::Time FrameBudget::next_frame() const {
  return paid_until_ - credit;
}

void FrameBudget::spend(std::size_t bytes, Size window, Time now) {
  const double screens = std::max(1.0, window.width * window.height / (80.0 * 24));
  const std::chrono::duration<double> cost(static_cast<double>(bytes) / (bytes_a_second * screens));
  paid_until_ = std::max(paid_until_, now) + std::chrono::duration_cast<Time::duration>(cost);
}

void FrameBudget::forgive(Time now) {
  paid_until_ = std::min(paid_until_, now + credit);
}

}  // namespace ludo
