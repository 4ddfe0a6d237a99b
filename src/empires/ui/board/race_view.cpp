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

void draw_percents(const Canvas& canvas, Rect line, Victory victory) {
  constexpr int longest_name = 11;
  const auto& [grid, area, theme, world, seats] = canvas;
  const Colours colours = turn_order(world.seated);
  const int count = static_cast<int>(colours.size());
  const int cell = line.size.width >= longest_name + (6 * count) ? 6 : 4;
  const int lead = std::min(longest_name, line.size.width - (cell * count));
  grid.put(line.corner, cut_to(name_of(victory), lead - 1), theme.faint);
  for (int i = 0; i < count; ++i) {
    const Colour colour = colours[i];
    // Stored culture or a strong army can be all that a victory takes, and still not be one.
    const int percent = std::min(99, victory_progress(world, colour, victory).percent);
    const bool leads = world.empires[colour].standing == Standing::leads &&
                       nearest_victory(world, colour) == victory;
    const bool has_won = world.win == Win{colour, victory};
    std::string text = has_won ? "100" : fmt::format("{:2}", percent);
    if (cell > 4 && !has_won) text += "%";
    if (leads || has_won) text += theme.symbols.star;
    const Point after =
        grid.put(line.at(lead + (i * cell), 0), colour_letter(colour), theme.players[colour].pawn);
    const bool is_close = percent >= close_to_winning && victory != Victory::military;
    const Style calm = leads ? theme.strong : Style{};
    grid.put(after, text, is_close ? theme.alarm : calm);
  }
}

}  // namespace

void draw_race_strip(const Canvas& canvas) {
  const int width = canvas.area.size.width / 2;
  canvas.grid.fill(canvas.area, {});
  for (int i = 0; const Victory victory : every<Victory>) {
    draw_percents(canvas, {canvas.area.at(i % 2 * width, i / 2), {width - 1, 1}}, victory);
    ++i;
  }
  canvas.grid.on_click(canvas.area, key_of('v'));
}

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
