#include "empires/ui/play/panel.hpp"

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "empires/ui/board/signs.hpp"
#include "empires/ui/words/reports.hpp"
#include "empires/ui/words/story.hpp"
#include "empires/ui/words/terms.hpp"
#include "ui/board/die_view.hpp"
#include "ui/words/names.hpp"

namespace ludo::empires {
namespace {

std::string banner_text(const PlayScreen& screen, Colour colour, int room) {
  if (screen.prompt && screen.guard.is_closed() && screen.is_guarded())
    return tr("Hands off the keys!");
  const Seats& seats = screen.game.seats();
  std::string handover = tr("{name}'s turn: take the keys", "name"_a = player_name(seats, colour));
  if (screen.prompt && screen.handing_over && columns_of(handover) <= room) return handover;
  return turn_title(seats, colour);
}

/// Draws the roll at the right end of the banner.
void draw_roll(Grid& grid, Rect banner, const Theme& theme, Roll roll) {
  const int end = banner.size.width;
  if (banner.size.height == usual_die.height) {
    draw_die(grid, {banner.at(end - usual_die.width, 0), usual_die}, theme, theme.selected,
             {roll.pips});
  } else {
    grid.put(banner.at(end - 3, 0), fmt::format("[{}]", roll.pips), theme.selected);
  }
}

/// The tag gives way to a long title, such as an army's. Returns the number of rows used.
int draw_heading(Grid& grid, Rect area, const Theme& theme, const Prompt& prompt) {
  const int rows = put_wrapped(grid, area.top(2), prompt.title, theme.strong);
  if (prompt.tag.empty()) return rows;
  const int tag_start = area.size.width - columns_of(prompt.tag);
  const int tag_row = columns_of(prompt.title) < tag_start ? 0 : rows;
  grid.put(area.at(tag_start, tag_row), prompt.tag, theme.strong);
  return tag_row + 1;
}

/// Returns the number of rows used.
int draw_choices(Grid& grid, Rect area, const Theme& theme, const Prompt& prompt, int& top) {
  const int count = static_cast<int>(prompt.choices.size());
  // Two choices have room for long labels, as those of bonuses are.
  if (constexpr int rows_each = 3; count == 2 && area.size.height >= 2 * rows_each) {
    int row = 0;
    for (int index = 0; index < count; ++index)
      row += draw_choice(grid, area.below(row).top(rows_each), theme, prompt, index);
    return row;
  }
  const int highlight = static_cast<int>(prompt.highlight);
  const int room = std::min(count, area.size.height);
  const int width = area.size.width - (count > room ? 1 : 0);
  top = std::clamp(std::clamp(top, highlight - room + 1, highlight), 0, count - room);
  for (int row = 0; row < room; ++row)
    draw_choice(grid, {area.at(0, row), {width, 1}}, theme, prompt, top + row);
  const auto draw_arrow = [&](int row, std::string_view arrow, Key key) {
    grid.put(area.at(width, row), arrow, theme.strong);
    grid.on_click({area.at(width, row), {2, 1}}, key);
  };
  if (top > 0) draw_arrow(0, theme.symbols.more_above, Key::page_up);
  if (top + room < count) draw_arrow(room - 1, theme.symbols.more_below, Key::page_down);
  return room;
}

}  // namespace

void draw_players(Grid& grid, Rect area, const Theme& theme, const World& world, const Seats& seats,
                  Colour on_turn) {
  const Colours colours = turn_order(world.seated);
  const int count = static_cast<int>(colours.size());
  const int rows = std::min(2, area.size.height / count);
  for (int i = 0; i < count && rows > 0; ++i) {
    const Rect line = area.below(i * rows);
    put_with_chip(grid, line, theme, colours[i], seat_text(seats, colours[i]),
                  colours[i] == on_turn ? theme.strong : Style{});
    grid.on_click(line.top(rows), key_of('w'));
    if (rows < 2) continue;
    grid.put(line.at(1, 1), cut_to(stores_text(world.empires[colours[i]]), area.size.width - 1),
             theme.faint);
  }
}

int draw_choice(Grid& grid, Rect area, const Theme& theme, const Prompt& prompt, int index) {
  const Choice& choice = prompt.choices[index];
  const Option& option = choice.option();
  const int rows =
      option.tag.empty()
          ? std::min<int>(area.size.height,
                          static_cast<int>(wrapped(option.label, area.size.width - 3).size()))
          : 1;
  const Rect line = area.top(rows);
  const bool is_here = index == static_cast<int>(prompt.highlight);
  const bool has_dial = choice.options.size() > 1 && !option.tag.empty();
  Style style = option.is_allowed() ? Style{} : theme.faint;
  if (is_here) style = theme.selected;
  grid.fill(line, style);
  grid.on_click(line, Pick{index});
  if (is_here) {
    grid.put(line.corner, theme.symbols.pointer, style);
    grid.cursor = line.at(3, 0);
  }
  if (!option.is_allowed()) {
    grid.put(line.at(1, 0), "-", style);
  } else {
    grid.put(line.at(1, 0), choice.key, is_here ? style : theme.strong);
  }
  const std::string tag =
      has_dial ? fmt::format("{} {} {}", theme.symbols.previous, option.tag, theme.symbols.pointer)
               : option.tag;
  const Rect text{line.at(3, 0), {line.size.width - 3, rows}};
  if (rows > 1) {
    put_wrapped(grid, text, option.label, style);
  } else {
    put_figure(grid, text, option.label, tag, style, style);
  }
  if (has_dial) {
    grid.on_click({line.at(line.size.width - columns_of(tag), 0), {2, 1}}, Pick{index, -1});
    grid.on_click({line.at(line.size.width - 2, 0), {2, 1}}, Pick{index, 1});
  }
  return rows;
}

void draw_panel(Grid& grid, Rect area, const Theme& theme, const PlayScreen& screen) {
  constexpr int roomy = 28;
  const World& world = screen.game.world();
  const World& moment = screen.moment();
  const Colour colour = moment.actor();
  const bool is_roomy = area.size.height >= roomy;
  const int padding = is_roomy ? 1 : 0;
  const Style style = theme.players[colour].pawn;
  draw_banner(
      grid, area.top(1 + (2 * padding)),
      moment.is_over ? tr("The game is over") : banner_text(screen, colour, area.size.width),
      style);
  Rect rest = area.below(1 + (3 * padding));
  if (moment.turn.phase == Phase::movement && moment.turn.roll > 0)
    draw_roll(grid, area.top(1 + (2 * padding)), theme, Roll{moment.turn.roll});
  if (screen.prompt) {
    grid.put(rest.corner, cut_to(stores_text(world.empires[colour]), rest.size.width));
    rest = rest.below(1 + padding);
    rest = rest.below(draw_heading(grid, rest, theme, *screen.prompt));
    rest = rest.below(draw_choices(grid, rest, theme, *screen.prompt, screen.top_choice) + 1);
  }
  if (rest.size.height >= world.seated.size() * (screen.prompt ? 2 : 1))
    draw_players(grid, rest, theme, world, screen.game.seats(), moment.turn.colour);
}

}  // namespace ludo::empires
