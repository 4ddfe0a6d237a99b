#include <fmt/format.h>

#include "base/text/text.hpp"
#include "empires/ui/board/panes.hpp"
#include "empires/ui/board/signs.hpp"
#include "empires/ui/words/effects.hpp"
#include "empires/ui/words/terms.hpp"
#include "ui/kit/paint.hpp"
#include "ui/words/names.hpp"

namespace ludo::empires {
namespace {

void draw_victory_bar(const Canvas& canvas, Rect line, Colour colour, Victory victory) {
  constexpr int figure_width = 6;
  constexpr int roomy = 40;
  const auto& [grid, area, theme, world, seats] = canvas;
  const VictoryProgress progress = victory_progress(world, colour, victory);
  const bool has_won = world.win == Win{colour, victory};
  const int lead = line.size.width >= roomy ? 17 : 4;
  put_with_chip(grid, {line.corner, {lead - 1, 1}}, theme, colour,
                line.size.width >= roomy ? player_name(seats, colour) : "");
  const int cells = line.size.width - lead - figure_width;
  // Stored culture or a strong army can be all that a victory takes, and still not be one.
  const double share = has_won ? 1 : std::min(progress.percent / 100.0, 1 - (1.0 / cells));
  draw_bar(grid, {line.at(lead, 0), {cells, 1}}, theme, share, theme.players[colour].spark);
  put_figure(grid, line, "",
             has_won ? std::string(theme.symbols.star)
                     : fmt::format("{}/{}", progress.have, progress.need));
}

}  // namespace

void draw_race(const Canvas& canvas) {
  const auto& [grid, area, theme, world, seats] = canvas;
  const Colours colours = turn_order(world.seated);
  const int count = static_cast<int>(colours.size());
  const int victories = count_of<Victory>;
  const int columns = area.size.height + 1 >= victories * (count + 2) ? 1 : 2;
  const int rows = ((count + columns - 1) / columns) + 2;
  const int width = (area.size.width + 1) / columns;
  Rect rest = area;
  for (const Victory victory : every<Victory>) {
    const Point after = grid.put(rest.corner, name_of(victory) + " ", theme.strong);
    grid.put(after,
             cut_to(victory_goal(*world.numbers, victory), rest.at(area.size.width, 0).x - after.x),
             theme.faint);
    for (int i = 0; i < count; ++i) {
      draw_victory_bar(canvas, {rest.at(i % columns * width, 1 + (i / columns)), {width - 1, 1}},
                       colours[i], victory);
    }
    rest = rest.below(rows);
  }
}

}  // namespace ludo::empires
