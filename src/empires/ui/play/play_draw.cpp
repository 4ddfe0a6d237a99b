// How the parts of the game's screen are put together.
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "empires/ui/play/layout.hpp"
#include "empires/ui/play/pane_choice.hpp"
#include "empires/ui/play/panel.hpp"
#include "empires/ui/words/story.hpp"
#include "empires/ui/words/terms.hpp"
#include "empires/ui/words/warnings.hpp"
#include "ui/kit/paint.hpp"
#include "ui/play/pace.hpp"
#include "ui/words/names.hpp"
#include "ui/words/story.hpp"

namespace ludo::empires {
namespace {

void draw_status(Grid& grid, Rect frame, const Theme& theme, const PlayScreen& screen) {
  const std::string_view dot = theme.symbols.separator;
  const World& world = screen.moment();
  const std::string moment =
      fmt::format("{} {} {}", round_text(world.round), dot, name_of(world.turn.phase));
  const std::string pace = screen.paused ? tr("paused") : speed_label(screen.settings.speed);
  const bool is_wide = frame.size.width >= usual_window.width;
  const std::string saved = is_wide ? fmt::format("{} {} {}", pace, dot, tr("saved")) : pace;
  const std::string title = is_wide ? fmt::format("{} {} {}", tr("Empires"), dot, moment) : moment;
  grid.fill(frame.top(1), {});
  draw_title(grid, frame, theme, title, screen.save_error ? tr("NOT SAVED") : saved,
             screen.save_error.has_value());
}

/// As many of the text's last sentences as fit, and at least one.
std::string last_sentences(const std::string& text, Size room) {
  std::string rest = text;
  for (std::size_t end = 0; std::ssize(wrapped(rest, room.width)) > room.height; ++end) {
    end = std::min(text.find(". ", end), text.find("! ", end));
    if (end == std::string::npos) break;
    rest = ".." + text.substr(end + 1);
  }
  return rest;
}

/// The last turns, the latest at the bottom. If the latest doesn't fit, it loses its beginning.
void draw_turns(Grid& grid, Rect area, const Theme& theme, const Game& game) {
  constexpr int indent = 2;
  auto turns = last_turns(game, area.size.height, Detail::brief);
  std::ranges::reverse(turns);
  grid.on_click(area, key_of('l'));
  const int width = area.size.width - indent;
  int row = area.size.height;
  for (const LogEntry& turn : turns) {
    if (row <= 0) return;
    const bool is_latest = &turn == turns.data();
    const std::string text = is_latest ? last_sentences(turn.text, {width, row}) : turn.text;
    const int rows = std::min(row, static_cast<int>(wrapped(text, width).size()));
    row -= rows;
    put_wrapped(grid, {area.at(indent, row), {width, rows}}, text,
                is_latest ? Style{} : theme.faint);
    grid.put(area.at(0, row), colour_letter(turn.colour), theme.players[turn.colour].pawn);
  }
}

/// Draws warnings while room is left for the choice's detail, and at least one. Shrinks `area`.
void draw_warnings(Grid& grid, Rect& area, const Theme& theme, const Game& game) {
  constexpr int rows_for_detail = 3;
  const std::array styles{theme.alarm, theme.strong, theme.faint};
  for (const Warning& warning : warnings_for(game.world(), game.seats(), game.world().actor())) {
    area = area.below(
        put_wrapped(grid, area, warning.text, styles.at(static_cast<std::size_t>(warning.weight))));
    if (area.size.height <= rows_for_detail) return;
  }
}

void draw_foot(Grid& grid, Rect area, const Theme& theme, const PlayScreen& screen) {
  const Game& game = screen.game;
  const auto write = [&](const std::string& text, Style style) {
    area = area.below(put_wrapped(grid, area, text, style));
  };
  write(screen.message, theme.strong);
  if (screen.save_error) write(tell_save_error(*screen.save_error), theme.alarm);
  if (screen.prompt) {
    draw_warnings(grid, area, theme, game);
    const Option& option = screen.prompt->highlighted();
    write(screen.message.ends_with(option.refusal) && !option.is_allowed() ? option.detail
                                                                           : option.explanation(),
          {});
  }
  draw_turns(grid, area, theme, game);
}

/// The lesson goes at the bottom, so that the map and the choices that it speaks of stay in sight.
/// It covers the message's usual place, so the message, which the next key clears, goes above it.
/// Returns its first row.
int draw_lesson(Grid& grid, const Layout& layout, const Theme& theme, const PlayScreen& screen) {
  const Lesson lesson = lesson_on(*screen.game.world().numbers, *screen.lesson);
  const int width = layout.frame.size.width - 2;
  const int needed = 1 + static_cast<int>(wrapped(screen.message, width).size() +
                                          wrapped(lesson.text, width).size());
  const int rows = std::max(layout.foot.size.height, needed);
  const Rect whole{layout.frame.at(1, layout.frame.size.height - 1 - rows), {width, rows}};
  grid.fill(whole, {});
  grid.on_click(whole, Key::enter);
  const Rect area = whole.below(put_wrapped(grid, whole, screen.message, theme.strong));
  draw_banner(grid, area.top(1), lesson.title, theme.selected);
  put_wrapped(grid, area.below(1), lesson.text);
  return whole.corner.y;
}

std::vector<KeyHint> first_hints(const PlayScreen& screen, const Theme& theme) {
  if (screen.lesson || screen.battle) return {enter_hint(tr("go on"))};
  if (screen.shows_result())
    return {letter_hint('n', tr("new game")), letter_hint('m', tr("menu"))};
  if (!screen.prompt && screen.paused) return {letter_hint('p', tr("go on"))};
  if (!screen.prompt)
    return {space_hint(tr("hurry")), speed_hint(tr("speed")), letter_hint('p', tr("pause"))};
  const Prompt& prompt = *screen.prompt;
  std::vector<KeyHint> hints{enter_hint(tr("choose"))};
  if (prompt.choices[prompt.highlight].options.size() > 1)
    hints.push_back(left_right_hint(theme, tr("change")));
  if (prompt.back && !screen.pane) hints.push_back(escape_hint(tr("back")));
  return hints;
}

void draw_hints(Grid& grid, Rect frame, const Theme& theme, const PlayScreen& screen,
                std::optional<Pane> shown) {
  std::vector<KeyHint> hints = first_hints(screen, theme);
  const std::array panes{letter_hint('b', tr("map")), letter_hint('c', tr("city")),
                         letter_hint('t', tr("tech")), letter_hint('v', tr("victory"))};
  if (screen.pane) hints.push_back(escape_hint(tr("back")));
  for (std::size_t pane = 0; pane < panes.size(); ++pane) {
    if (shown != static_cast<Pane>(pane)) hints.push_back(panes[pane]);
  }
  if (screen.game.can_undo()) hints.push_back(letter_hint('u', tr("undo")));
  hints.insert(hints.end(), {letter_hint('l', tr("log")), letter_hint('w', tr("who"))});
  if (!screen.shows_result()) {
    if (!screen.lesson) hints.push_back(letter_hint('e', tr("explain")));
    hints.insert(hints.end(), {letter_hint('s', tr("seats")), letter_hint('m', tr("menu"))});
  }
  hints.insert(hints.end(), {letter_hint('?', tr("help")), letter_hint('q', tr("quit"))});
  draw_key_hints(grid, frame, theme, hints, 2);
}

void draw_result(Grid& grid, const Theme& theme, const PlayScreen& screen) {
  const World& world = screen.game.world();
  const Seats seats = screen.game.players();
  const Rect frame = centred_in(screen.window, {100, 36});
  const int spare = frame.size.height - least_pane.height - 2;
  const int banner = spare >= 5 ? 3 : 1;
  const int confetti_rows = std::clamp(spare - banner, 0, spare >= 15 ? spare - 11 : 4);
  const Rect head = frame.top(banner + confetti_rows);
  if (world.win && confetti_rows > 0) draw_confetti(grid, head, theme, 0);
  draw_banner(grid, head.below(confetti_rows / 2).top(banner),
              fmt::format("{} ({})", tell_end(world, seats), round_text(world.round)),
              world.win ? theme.players[world.win->colour].pawn : theme.selected);
  const Rect body{frame.at(1, head.size.height),
                  {frame.size.width - 2, frame.size.height - head.size.height - 2}};
  draw_race({grid, body, theme, world, seats});
  const bool is_unsaved = screen.save_error && screen.message.empty();
  put_whole(grid, {body.at(0, body.size.height), {body.size.width, 1}},
            is_unsaved ? tell_save_error(*screen.save_error) : screen.message,
            is_unsaved ? theme.alarm : theme.strong);
  draw_hints(grid, frame, theme, screen, Pane::race);
}

/// For a pane that covers the panel. A single row shows the message, or else the choice.
void draw_choice_and_foot(Grid& grid, Rect area, const Theme& theme, const PlayScreen& screen) {
  if (screen.prompt && (area.size.height > 1 || screen.message.empty())) {
    draw_choice(grid, area.top(1), theme, *screen.prompt,
                static_cast<int>(screen.prompt->highlight));
    area = area.below(1);
  }
  draw_foot(grid, area, theme, screen);
}

/// For a foot in the row of the keys, of which only the way back stays beside a choice.
void draw_shared_row(Grid& grid, Rect row, const Theme& theme, const PlayScreen& screen) {
  if (screen.message.empty()) {
    const KeyHint back = escape_hint(tr("back"));
    const int width = columns_of(back.keys + " " + back.does) + 2;
    row.size.width -= width;
    draw_key_hints(grid, {row.at(row.size.width + 1, 0), {width, 1}}, theme, {back});
  }
  draw_choice_and_foot(grid, row, theme, screen);
}

}  // namespace

Grid draw(const PlayScreen& screen, const Theme& theme) {
  if (auto overlay = screen.draw_overlay(theme)) return std::move(*overlay);
  Grid grid(screen.window, theme.ascii);
  if (screen.shows_result() && screen.pane.value_or(Pane::race) == Pane::race) {
    draw_result(grid, theme, screen);
    return grid;
  }
  Layout layout = layout_for(screen.window);
  const bool is_covered = layout.pane_covers && (screen.pane || has_battle(screen));
  if (is_covered) layout = with_pane_shown(layout);
  const Rect frame = layout.frame;
  const bool shares_row = layout.foot.corner.y == frame.corner.y + frame.size.height - 1;
  std::optional<Pane> shown;
  if (is_covered || !layout.pane_covers) shown = draw_pane(grid, layout.pane, theme, screen);
  // That the game is not saved matters more than a picture's first row.
  if (layout.pane.corner.y > frame.corner.y || screen.save_error)
    draw_status(grid, frame, theme, screen);
  if (!is_covered) draw_panel(grid, layout.panel, theme, screen);
  if (screen.lesson) {
    const int top = draw_lesson(grid, layout, theme, screen);
    layout.race.corner.y = std::min(layout.race.corner.y, top - race_strip_rows);
  } else if (!is_covered) {
    draw_foot(grid, layout.foot, theme, screen);
  } else if (!shares_row) {
    draw_choice_and_foot(grid, layout.foot, theme, screen);
  }
  draw_race_strip({grid, layout.race, theme, screen.game.world(), screen.game.seats()});
  if (shares_row && !screen.lesson && (screen.prompt || !screen.message.empty())) {
    draw_shared_row(grid, layout.foot, theme, screen);
  } else {
    draw_hints(grid, frame, theme, screen, shown);
  }
  if (is_covered && !screen.question().empty())
    put_whole(grid, layout.foot, screen.question(), theme.strong);
  return grid;
}

}  // namespace ludo::empires
