// Everyone's chances over a game: bands that lie on each other and always fill the height.
#pragma once

#include <cstddef>

#include "coach/review.hpp"
#include "grid/grid.hpp"
#include "ui/kit/theme.hpp"

namespace ludo {

/// Where the parts of a chart go. The review has at least one play.
class ChanceChart {
public:
  /// The area includes the scale on the left, and a row of marks below.
  ChanceChart(Rect area, const Reviewer& reviewer);

  Rect bands() const { return bands_; }
  /// Columns count from the first of the bands. Each column shows the chances after one play.
  std::size_t play_in(int column) const;
  int column_of(std::size_t play) const;

  /// The turning points are numbered below the bands.
  void draw(Grid& grid, const Theme& theme) const;
  void draw_cursor(Grid& grid, const Theme& theme, std::size_t play) const;

private:
  /// The side at that height of a column, from 0 at the top to 1.
  std::size_t side_at(int column, double depth) const;
  void draw_cell(Grid& grid, const Theme& theme, int column, int row) const;
  void draw_letters(Grid& grid, const Theme& theme, int column) const;

  Rect bands_;
  const Review& review_;
  std::vector<ColourSet> sides_;
};

}  // namespace ludo
