#include "ui/play/replay_screen.hpp"

#include <algorithm>

#include "base/text/translate.hpp"
#include "ui/play/coach_view.hpp"
#include "ui/play/pages.hpp"
#include "ui/play/replay_keys.hpp"
#include "ui/words/coach_words.hpp"

namespace ludo {
namespace {

std::vector<KeyHint> all_replay_keys() {
  return replay_key_help({tr("Go one move forward."), tr("Go one move back."),
                          tr("Go to the next catch."), tr("Go back to the catch before.")});
}

std::vector<KeyHint> replay_coach_keys() {
  return {letter_hint('c', tr("Show or hide everyone's winning chances.")),
          letter_hint('v', tr("Review the game: its chances, worst moves, skill and luck.")),
          letter_hint('t', tr("Try again from here, in a practice game."))};
}

int plays_in(const Game& game) {
  return static_cast<int>(game.plays().size());
}

/// The history has no changes of seat, so the seats of that play, counted from 1, are applied here.
void seat_players_of(ReplayScreen& screen, int play) {
  const auto plays = screen.record.plays();
  if (plays.empty()) return;
  const Seats& seats =
      screen.record.seats_at(plays[std::clamp(play, 1, plays_in(screen.record)) - 1]);
  for (const SeatChanged& change : seat_changes(screen.playback.game().seats(), seats))
    screen.playback.add(change);
}

/// Queues the events that lead forward or back to the point after that many plays.
void queue_events_to(ReplayScreen& screen, int plays) {
  const Game& record = screen.record;
  plays = std::clamp(plays, 0, plays_in(record));
  std::size_t here = screen.playback.game().history().size();
  if (const std::size_t there = events_before(record, plays); there < here) {
    screen.playback.add(Undone{static_cast<int>(here - there)});
    seat_players_of(screen, plays);
    return;
  }
  for (int play = plays_in(screen.playback.game()); play <= plays; ++play) {
    if (play > 0 && here < events_before(record, play)) seat_players_of(screen, play);
    for (; here < events_before(record, play); ++here) screen.playback.add(record.history()[here]);
  }
}

void jump_to(ReplayScreen& screen, int plays) {
  queue_events_to(screen, plays);
  screen.playback.catch_up();
}

void show_capture(ReplayScreen& screen, int step) {
  const auto plays = screen.record.plays();
  for (int play = plays_in(screen.playback.game()) + step; play >= 1 && play <= std::ssize(plays);
       play += step) {
    const auto& move = plays[play - 1].move;
    if (!move || !move->captures()) continue;
    jump_to(screen, play - 1);
    queue_events_to(screen, play);
    return;
  }
  screen.message =
      step > 0 ? tr("No pawn is caught after this.") : tr("No pawn was caught before this.");
}

void press_to_seek(ReplayScreen& screen, Key key) {
  const bool was_playing = std::exchange(screen.playing, false);
  screen.playback.catch_up();
  const int shown = plays_in(screen.playback.game());
  const int total = plays_in(screen.record);
  switch (seek_of(key)) {
    case Seek::none: break;
    case Seek::forward: queue_events_to(screen, shown + 1); break;
    case Seek::back: jump_to(screen, shown - 1); break;
    case Seek::next_clash: show_capture(screen, 1); break;
    case Seek::last_clash: show_capture(screen, -1); break;
    case Seek::start: jump_to(screen, 0); break;
    case Seek::end: jump_to(screen, total); break;
    case Seek::play:
      if (!was_playing && shown == total) jump_to(screen, 0);
      screen.playing = !was_playing;
      break;
  }
}

Effects try_from_here(ReplayScreen& screen) {
  screen.playback.catch_up();
  const Game& game = screen.playback.game();
  if (game.phase() == Phase::roll || game.roll() == no_roll) return {Retry{game}};
  screen.message = game.phase() == Phase::over ? tr("The game is over here. Step back first.")
                                               : tr("The game has not begun.");
  return {};
}

Effects press_replay_key(ReplayScreen& screen, Key key) {
  screen.message.clear();
  if (key == key_of('q')) return {Quit{}};
  if (key == key_of('m') || (key == Key::escape && screen.has_way_back)) return {GoTo::back};
  if (key == key_of('t')) return try_from_here(screen);
  if (key == key_of('v')) {
    screen.playing = false;
    return {ReviewGame{screen.record, screen.playback.game().plays().size()}};
  }
  if (key == key_of('c')) {
    screen.shows_chances = !screen.shows_chances;
    if (screen.shows_chances && screen.coach.is_rough(screen.record.position()))
      screen.message = tell_rough();
  } else if (key == key_of('?')) {
    screen.page = help_page({all_replay_keys(), replay_coach_keys()}, screen.record.setup().variant,
                            screen.ascii);
    screen.playing = false;
  } else if (!press_speed(screen.playback.speed, key)) {
    press_to_seek(screen, key);
  }
  return {};
}

}  // namespace

ReplayScreen::ReplayScreen(Game whole, const Settings& settings)
    : record(std::move(whole)),
      playback(Game(record.setup()), settings.speed),
      coach(record.rules()),
      ascii(settings.ascii),
      bots_talk(settings.remarks),
      shows_chances(settings.chances) {
  jump_to(*this, 0);
}

Effects update(ReplayScreen& screen, const Input& input, Time now) {
  show_failure(input, screen.message);
  const auto key = key_past_page(screen.page, input, screen.window);
  Effects effects = key ? press_replay_key(screen, *key) : Effects{};

  screen.playback.advance(now);
  if (screen.playing && screen.playback.is_idle()) {
    const int shown = plays_in(screen.playback.game());
    screen.playing = shown < plays_in(screen.record);
    queue_events_to(screen, shown + 1);
    screen.playback.advance(now);
  }
  const auto next_frame = screen.playback.next_frame();
  effects.wake_at(screen.playing ? next_frame.value_or(now) : next_frame);
  return effects;
}

Grid draw(const ReplayScreen& screen, const Theme& theme) {
  if (screen.page) return screen.page->draw(screen.window, theme);

  const Game& game = screen.playback.game();
  GameView view = game_view_of(screen.playback, theme, Rest::on_last_play);
  const int shown = game.rolls() + (game.roll().value_or(no_roll) != no_roll ? 1 : 0);
  view.status =
      tr("replay: roll {number} of {total}", "number"_a = shown, "total"_a = screen.record.rolls());
  if (screen.playing) view.detail = speed_label(screen.playback.speed);
  if (plays_in(game) == plays_in(screen.record) && screen.record.phase() != Phase::over) {
    view.detail = tr("The game has been played this far.");
  }
  view.message = screen.message;
  view.bots_talk = screen.bots_talk;
  if (screen.shows_chances) show_chances(view, screen.playback, screen.coach);
  view.keys = {left_right_hint(theme, trc("go through a game", "step")),
               space_hint(screen.playing ? tr("stop") : trc("run a replay", "play")),
               screen.has_way_back ? escape_hint(tr("back")) : letter_hint('m', tr("menu")),
               letter_hint('v', trc("what a key does", "review")),
               letter_hint('n', tr("next catch")),
               letter_hint('t', tr("try again")),
               letter_hint('c', tr("chances")),
               speed_hint(tr("speed")),
               letter_hint('?', tr("help")),
               letter_hint('q', tr("quit"))};
  return draw_game(std::move(view), game, theme, screen.window);
}

}  // namespace ludo
