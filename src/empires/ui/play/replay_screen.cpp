#include "empires/ui/play/replay_screen.hpp"

#include "base/text/translate.hpp"
#include "empires/ui/play/layout.hpp"
#include "empires/ui/play/pages.hpp"
#include "empires/ui/play/pane_choice.hpp"
#include "empires/ui/play/panel.hpp"
#include "empires/ui/words/story.hpp"
#include "empires/ui/words/terms.hpp"
#include "ui/play/pace.hpp"
#include "ui/play/replay_keys.hpp"
#include "ui/words/names.hpp"

namespace ludo::empires {
namespace {

constexpr int beats_for_a_turn = 24;

/// Turns count from 1, and turn 0 has no entries.
std::span<const Entry> entries_of(const ReplayScreen& screen, std::size_t turn) {
  const std::size_t first = turn > 1 ? screen.turn_ends[turn - 2] : 0;
  return std::span(screen.record.history())
      .subspan(first, turn > 0 ? screen.turn_ends[turn - 1] - first : 0);
}

void show_battle(ReplayScreen& screen, int step) {
  const auto is_between_players = [](const Entry& entry) {
    return entry.report.battle && entry.report.battle->defender.colour;
  };
  for (auto turn = static_cast<int>(screen.turns_shown) + step;
       turn >= 1 && turn <= std::ssize(screen.turn_ends); turn += step) {
    if (std::ranges::none_of(entries_of(screen, turn), is_between_players)) continue;
    screen.turns_shown = turn;
    return;
  }
  screen.message =
      step > 0 ? tr("No players fight after this.") : tr("No players fought before this.");
}

void seek(ReplayScreen& screen, Seek wanted, Time now) {
  const bool was_playing = std::exchange(screen.playing, false);
  const std::size_t total = screen.turn_ends.size();
  std::size_t& shown = screen.turns_shown;
  switch (wanted) {
    case Seek::none: break;
    case Seek::forward: shown = std::min(shown + 1, total); break;
    case Seek::back: shown -= std::min<std::size_t>(shown, 1); break;
    case Seek::next_clash: show_battle(screen, 1); break;
    case Seek::last_clash: show_battle(screen, -1); break;
    case Seek::start: shown = 0; break;
    case Seek::end: shown = total; break;
    case Seek::play:
      if (!was_playing && shown == total) shown = 0;
      screen.playing = !was_playing;
      screen.next_step = now;
      break;
  }
}

std::vector<KeyHint> every_replay_key() {
  auto keys = replay_key_help({tr("Go one turn forward."), tr("Go one turn back."),
                               tr("Go to the next battle between players."),
                               tr("Go back to the battle before.")});
  keys.insert(keys.end(), {letter_hint('t', tr("Show the tracks of technology.")),
                           letter_hint('v', tr("Show how near everyone is to each victory.")),
                           letter_hint('w', tr("List all that each player has."))});
  return keys;
}

Effects press_in_replay(ReplayScreen& screen, Key key, Time now) {
  screen.message.clear();
  if (key == Key::escape && screen.pane != Pane::map) {
    screen.pane = Pane::map;
  } else if (key == key_of('q')) {
    return {Quit{}};
  } else if (key == key_of('m') || (key == Key::escape && screen.has_way_back)) {
    return {GoTo::back};
  } else if (key == key_of('t') || key == key_of('v')) {
    const Pane pane = key == key_of('t') ? Pane::tracks : Pane::race;
    screen.pane = screen.pane == pane ? Pane::map : pane;
  } else if (key == key_of('?') || key == key_of('w')) {
    screen.playing = false;
    screen.page = key == key_of('w')
                      ? empires_page(screen.world(), screen.record.players())
                      : help_page(every_replay_key(), *screen.world().numbers, screen.ascii);
  } else if (!press_speed(screen.speed, key)) {
    seek(screen, seek_of(key), now);
  }
  return {};
}

std::string tell_turn(const ReplayScreen& screen) {
  const Game& game = screen.record;
  std::vector<std::string> parts;
  const auto entries = entries_of(screen, screen.turns_shown);
  // The entry before the turn tells of its upkeep.
  const std::size_t first = entries.data() - game.history().data();
  for (std::size_t i = first - std::min<std::size_t>(first, 1); i < first + entries.size(); ++i) {
    for (const LogEntry& line : log_entries_of(game, i, Detail::brief)) {
      if (line.colour == entries.front().before.turn.colour) parts.push_back(line.text);
    }
  }
  if (screen.turns_shown == screen.turn_ends.size()) {
    parts.insert(parts.begin(), game.world().is_over ? tell_end(game.world(), game.players())
                                                     : tr("The game has been played this far."));
  }
  return sentences(parts);
}

void draw_replay_pane(const Canvas& canvas, const ReplayScreen& screen, Colour colour) {
  if (screen.pane == Pane::tracks) {
    draw_tracks(canvas, colour, std::nullopt);
  } else if (screen.pane == Pane::race) {
    draw_race(canvas);
  } else {
    draw_map(canvas, {trails_of(entries_of(screen, screen.turns_shown), canvas.theme)});
  }
}

}  // namespace

ReplayScreen::ReplayScreen(Game whole, const Settings& settings)
    : record(std::move(whole)), speed(settings.speed), ascii(settings.ascii) {
  const auto& history = record.history();
  for (std::size_t end = 1; end <= history.size(); ++end) {
    if (end == history.size() ||
        history[end].before.turn.colour != history[end - 1].before.turn.colour)
      turn_ends.push_back(end);
  }
}

const World& ReplayScreen::world() const {
  if (turns_shown > 0) return record.after(turn_ends[turns_shown - 1] - 1);
  return record.history().empty() ? record.world() : record.history().front().before;
}

Effects update(ReplayScreen& screen, const Input& input, Time now) {
  show_failure(input, screen.message);
  const auto key = key_past_page(screen.page, input, screen.window);
  Effects effects = key ? press_in_replay(screen, *key, now) : Effects{};
  if (screen.playing && now >= screen.next_step) {
    screen.turns_shown = std::min(screen.turns_shown + 1, screen.turn_ends.size());
    screen.playing = screen.turns_shown < screen.turn_ends.size();
    screen.next_step = now + (beats_for_a_turn * beat_of(screen.speed));
  }
  if (screen.playing) effects.wake_at(screen.next_step);
  return effects;
}

Grid draw(const ReplayScreen& screen, const Theme& theme) {
  if (screen.page) return screen.page->draw(screen.window, theme);
  Grid grid(screen.window, theme.ascii);
  const Layout layout = layout_for(screen.window);
  const Seats seats = screen.record.players();
  const auto entries = entries_of(screen, screen.turns_shown);
  const World& world = screen.world();
  const World& before = entries.empty() ? world : entries.front().before;
  const Colour colour = before.turn.colour;
  draw_title(
      grid, layout.frame, theme,
      fmt::format("{} {} {}", tr("Empires"), theme.symbols.separator, round_text(before.round)),
      tr("replay: turn {number} of {total}", "number"_a = screen.turns_shown,
         "total"_a = screen.turn_ends.size()));
  draw_replay_pane({grid, layout.pane, theme, world, seats}, screen, colour);
  // In a small window the picture leaves only the rows below it.
  const int top = layout.pane.corner.y + layout.pane.size.height;
  Rect foot = layout.foot;
  if (layout.pane_covers) {
    foot = {{foot.corner.x, top}, {foot.size.width, foot.corner.y + foot.size.height - top}};
  } else {
    draw_banner(grid, layout.panel.top(1),
                entries.empty() ? tr("The start") : turn_title(seats, colour),
                theme.players[colour].pawn);
    draw_players(grid, layout.panel.below(2), theme, world, seats, colour);
    draw_race_strip({grid, layout.race, theme, world, seats});
  }
  foot = foot.below(put_wrapped(grid, foot, screen.message, theme.strong));
  put_wrapped(grid, foot, tell_turn(screen));
  draw_key_hints(
      grid, layout.frame, theme,
      {left_right_hint(theme, trc("go through a game", "step")),
       space_hint(screen.playing ? tr("stop") : trc("run a replay", "play")),
       screen.has_way_back ? escape_hint(tr("back")) : letter_hint('m', tr("menu")),
       letter_hint('n', tr("next battle")), letter_hint('w', tr("who")),
       letter_hint('v', tr("victory")), letter_hint('t', tr("tech")), speed_hint(tr("speed")),
       letter_hint('?', tr("help")), letter_hint('q', tr("quit"))},
      2);
  return grid;
}

}  // namespace ludo::empires
