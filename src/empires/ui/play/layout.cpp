#include "empires/ui/play/layout.hpp"

#include "empires/ui/board/panes.hpp"
#include "ui/kit/frame.hpp"

namespace ludo::empires {
namespace {

constexpr int rows_of_frame = 2 + race_strip_rows;  ///< with the title and the keys
constexpr int margins = 3;
constexpr int narrowest_panel = 32;
constexpr int widest_panel = 46;

std::optional<Layout> side_by_side(Size window, Size pane) {
  constexpr int most_foot = 12;
  const int least_foot = pane == least_pane ? 3 : 4;
  const int panel = std::min(widest_panel, window.width - pane.width - margins);
  const int foot = std::min(most_foot, window.height - pane.height - rows_of_frame);
  if (panel < narrowest_panel || foot < least_foot) return std::nullopt;
  const Rect frame =
      centred_in(window, {pane.width + panel + margins, pane.height + foot + rows_of_frame});
  const int width = frame.size.width - 2;
  const int below = 1 + pane.height;
  const int gap = foot > 7 ? 1 : 0;
  return Layout{frame,
                {frame.at(1, 1), pane},
                {frame.at(pane.width + 2, 1), {panel, pane.height}},
                {frame.at(1, below), {width, race_strip_rows}},
                {frame.at(1, below + race_strip_rows + gap), {width, foot - gap}}};
}

Layout stacked(Size window) {
  constexpr int foot = 5;
  constexpr int least_panel = 8;
  const Rect frame = centred_in(window, {usual_window.width, 40});
  const int width = frame.size.width - 2;
  const int spare = frame.size.height - rows_of_frame - foot;
  const bool covers = spare < least_pane.height + least_panel;
  const int above = covers ? 0 : least_pane.height;
  return {frame,
          {frame.at(1 + ((width - least_pane.width) / 2), 1), least_pane},
          {frame.at(1, 1 + above), {width, spare - above}},
          {frame.at(1, 1 + spare), {width, race_strip_rows}},
          {frame.at(1, 1 + spare + race_strip_rows), {width, foot}},
          covers};
}

}  // namespace

Layout layout_for(Size window) {
  for (const Size tile : tile_sizes) {
    if (const auto layout = side_by_side(window, {tile.width * map_side, tile.height * map_side}))
      return *layout;
  }
  return stacked(window);
}

Layout with_pane_shown(Layout layout) {
  const Rect frame = layout.frame;
  const int spare = frame.size.height - rows_of_frame - least_pane.height;
  layout.pane.corner.y = frame.corner.y + (spare > 0 ? 1 : 0);
  layout.panel = {};
  layout.race.corner.y = layout.pane.corner.y + least_pane.height;
  layout.foot = {layout.race.at(0, race_strip_rows), {layout.race.size.width, std::max(1, spare)}};
  return layout;
}

}  // namespace ludo::empires
