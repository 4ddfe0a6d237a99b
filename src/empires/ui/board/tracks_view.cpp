#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "empires/ui/board/panes.hpp"
#include "empires/ui/board/signs.hpp"
#include "empires/ui/words/effects.hpp"
#include "empires/ui/words/terms.hpp"
#include "ui/kit/frame.hpp"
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

std::string level_text(const Canvas& canvas, TechTrack track, int level) {
  return technology_name(track, level) + ": " +
         technology_effect(*canvas.world.numbers, track, level);
}

/// Whole texts only. With rows for all, it lists every level, and otherwise the next to learn: with
/// its effect where that fits, and else by its name alone.
void draw_technologies(const Canvas& canvas, Rect area, int known, TechTrack track,
                       bool shows_all) {
  area = {area.at(2, 0), {area.size.width - 2, area.size.height}};
  for (int level = shows_all ? 1 : known + 1;
       level <= (shows_all ? levels : std::min(levels, known + 1)); ++level) {
    const std::string text = level_text(canvas, track, level);
    const int room = area.size.height - (shows_all ? levels - level : 0);
    const bool fits = std::ssize(wrapped(text, area.size.width)) <= room;
    area = area.below(put_wrapped(canvas.grid, area, fits ? text : technology_name(track, level),
                                  level == known + 1 ? Style{} : canvas.theme.faint));
  }
}

int rows_for_next(const Canvas& canvas, int known, TechTrack track) {
  if (known == levels) return 0;
  const std::string text = level_text(canvas, track, known + 1);
  return static_cast<int>(wrapped(text, canvas.area.size.width - 2).size());
}

}  // namespace

void draw_tracks(const Canvas& canvas, Colour colour, std::optional<TechTrack> track) {
  const auto& [grid, area, theme, world, seats] = canvas;
  const Numbers& numbers = *world.numbers;
  const Empire& empire = world.empires[colour];
  const bool shows_all = area.size.height >= 2 * least_pane.height;
  const int first = first_level_column(area);
  put_with_chip(grid, {area.corner, {first - 1, 1}}, theme, colour, name_of(Victory::technology),
                theme.strong);
  for (int level = 0; level < levels; ++level) {
    put_centred(grid, area.at(first + (level * level_width) + (level_width / 2), 0),
                std::to_string(numbers.level_costs[level]), theme.faint);
  }
  Rect rest = area.below(1);
  // Each track has a row for its bar and one for its next level. The highlighted track's text is
  // below the picture, so the rows that are left over go to the others.
  int spare = rest.size.height - 1 - (2 * static_cast<int>(count_of<TechTrack>));
  for (const TechTrack each : every<TechTrack>) {
    const int wanted = rows_for_next(canvas, empire.known[each], each) - 1;
    const int more = wanted <= spare && (each != track || wanted < 0) ? wanted : 0;
    const int rows =
        shows_all ? (area.size.height - 2) / static_cast<int>(count_of<TechTrack>) : 2 + more;
    spare -= more;
    grid.put(rest.corner, cut_to(name_of(each), first - 1),
             each == track ? theme.selected : theme.strong);
    draw_levels(canvas, rest, colour, each);
    draw_technologies(canvas, rest.top(rows).below(1), empire.known[each], each, shows_all);
    rest = rest.below(rows);
  }
  put_figure(grid, area.below(area.size.height - 1), technology_name(std::nullopt, 0),
             tr("{done} of {count} tracks finished", "done"_a = tracks_completed(empire),
                "count"_a = numbers.tracks_for_space),
             theme.strong, theme.faint);
}

}  // namespace ludo::empires
