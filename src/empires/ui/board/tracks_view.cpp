#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "empires/ui/board/panes.hpp"
#include "empires/ui/board/signs.hpp"
#include "empires/ui/words/effects.hpp"
#include "empires/ui/words/terms.hpp"
#include "ui/kit/paint.hpp"
#include "ui/words/names.hpp"

namespace ludo::empires {
namespace {

constexpr int level_width = 7;

int first_level_column(Rect area) {
  return area.size.width - (levels * level_width) + 1;
}

/// A block for each level, filled where the viewer has it. A rival's letter marks their level.
void draw_levels(const Canvas& canvas, Rect line, Colour colour, TechTrack track) {
  const auto& [grid, area, theme, world, seats] = canvas;
  for (int level = 1; level <= levels; ++level) {
    Point point = line.at(first_level_column(line) + ((level - 1) * level_width), 0);
    draw_bar(grid, {point, {level_width - 1, 1}}, theme,
             level <= world.empires[colour].known[track] ? 1 : 0, theme.players[colour].spark);
    point.x += level_width - 1;
    for (const Colour rival : turn_order(world.seated)) {
      if (rival == colour || world.empires[rival].known[track] != level) continue;
      --point.x;
      grid.put(point, colour_letter(rival), theme.players[rival].pawn);
    }
  }
}

/// Lists every level if there are rows for all, and otherwise starts at the next to learn.
void draw_technologies(const Canvas& canvas, Rect area, int known, TechTrack track) {
  const bool shows_all = area.size.height >= levels;
  for (int level = shows_all ? 1 : known + 1, row = 0; level <= levels && row < area.size.height;
       ++level, ++row) {
    const std::string text = fmt::format("{}: {}", technology_name(track, level),
                                         technology_effect(*canvas.world.numbers, track, level));
    canvas.grid.put(area.at(2, row), cut_to(text, area.size.width - 2),
                    shows_all && level == known + 1 ? Style{} : canvas.theme.faint);
  }
}

}  // namespace

void draw_tracks(const Canvas& canvas, Colour colour, std::optional<TechTrack> track) {
  const auto& [grid, area, theme, world, seats] = canvas;
  const Numbers& numbers = *world.numbers;
  const Empire& empire = world.empires[colour];
  const int rows = area.size.height >= 2 * least_pane.height ? 1 + levels : 2;
  const int first = first_level_column(area);
  put_with_chip(grid, {area.corner, {first - 1, 1}}, theme, colour, name_of(Victory::technology),
                theme.strong);
  for (int level = 0; level < levels; ++level) {
    put_centred(grid, area.at(first + (level * level_width) + (level_width / 2), 1),
                std::to_string(numbers.level_costs[level]), theme.faint);
  }
  grid.put(area.at(0, 1), cut_to(tr("price in trade"), first), theme.faint);
  Rect rest = area.below(2);
  for (const TechTrack each : every<TechTrack>) {
    grid.put(rest.corner, cut_to(name_of(each), first - 1),
             each == track ? theme.selected : theme.strong);
    draw_levels(canvas, rest, colour, each);
    draw_technologies(canvas, rest.top(rows).below(1), empire.known[each], each);
    rest = rest.below(rows);
  }
  put_figure(grid, rest.below(1), technology_name(std::nullopt, 0),
             trade_text(numbers.level_costs.back()), theme.strong, theme.faint);
  grid.put(rest.at(2, 2),
           cut_to(tr("{done} of {count} tracks finished", "done"_a = tracks_completed(empire),
                     "count"_a = numbers.tracks_for_space),
                  area.size.width - 2),
           theme.faint);
}

}  // namespace ludo::empires
