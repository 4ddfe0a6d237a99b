#include "ui/table/replay_screen.hpp"

#include <algorithm>

#include "base/translate.hpp"
#include "ui/table/table_view.hpp"
#include "ui/words/names.hpp"

namespace ludo {
namespace {

std::vector<KeyHint> all_replay_keys() {
  return {{tr("Right, l"), tr("Go one roll forward.")},
          {tr("Left, h"), tr("Go one roll back.")},
          {tr("n, Down"), tr("Go to the next capture.")},
          {tr("b, Up"), tr("Go back to the capture before.")},
          {tr("Home, End"), tr("Go to the start or the end.")},
          {tr("Space"), tr("Let the game play by itself, or stop it.")},
          {"+ -", tr("Play faster or slower.")},
          {"q", tr("Quit.")}};
}

int rolls_in(const Game& game) {
  return static_cast<int>(game.plays().size());
}

/// How many events of its history a game has after that many rolls are played.
std::size_t events_after(const Game& record, int rolls) {
  // After the opening, each roll is two events, and the last may still await its second.
  const std::size_t unplayed = (2 * (rolls_in(record) - rolls)) + (record.roll() ? 1 : 0);
  return record.history().size() - unplayed;
}

/// Queues the events that lead forward or back to that point.
void head_for(ReplayScreen& screen, int rolls) {
  const std::size_t here = screen.stage.game().history().size();
  const std::size_t there =
      events_after(screen.record, std::clamp(rolls, 0, rolls_in(screen.record)));
  if (there < here) screen.stage.add(Undone{static_cast<int>(here - there)});
  for (std::size_t index = here; index < there; ++index)
    screen.stage.add(screen.record.history()[index]);
}

void jump_to(ReplayScreen& screen, int rolls) {
  head_for(screen, rolls);
  screen.stage.catch_up();
}

void show_capture(ReplayScreen& screen, int step) {
  const auto plays = screen.record.plays();
  for (int roll = rolls_in(screen.stage.game()) + step; roll >= 1 && roll <= std::ssize(plays);
       roll += step) {
    const auto& move = plays[roll - 1].move;
    if (!move || !move->captures()) continue;
    jump_to(screen, roll - 1);
    head_for(screen, roll);
    return;
  }
  screen.message =
      step > 0 ? tr("No pawn is caught after this.") : tr("No pawn was caught before this.");
}

void press_to_travel(ReplayScreen& screen, Key key) {
  const bool was_playing = std::exchange(screen.playing, false);
  screen.stage.catch_up();
  const int shown = rolls_in(screen.stage.game());
  const int total = rolls_in(screen.record);
  if (key == Key::right || key == Key::enter || key == key_of('l')) head_for(screen, shown + 1);
  if (key == Key::left || key == key_of('h')) jump_to(screen, shown - 1);
  if (key == Key::down || key == key_of('n')) show_capture(screen, 1);
  if (key == Key::up || key == key_of('b')) show_capture(screen, -1);
  if (key == Key::home) jump_to(screen, 0);
  if (key == Key::end) jump_to(screen, total);
  if ((key == Key::space || key == key_of('p')) && !was_playing) {
    if (shown == total) jump_to(screen, 0);
    screen.playing = true;
  }
}

void press(ReplayScreen& screen, Key key) {
  screen.message.clear();
  if (screen.page) {
    if (!screen.page->press(key)) screen.page.reset();
  } else if (key == key_of('?')) {
    screen.page = help_page(all_replay_keys(), screen.record.setup().variant);
    screen.playing = false;
  } else if (!press_speed(screen.stage.speed, key)) {
    press_to_travel(screen, key);
  }
}

}  // namespace

ReplayScreen::ReplayScreen(Game whole, Speed speed)
    : record(std::move(whole)), stage(Game(record.setup()), speed) {
  jump_to(*this, 0);
}

Effects update(ReplayScreen& screen, const Input& input, Time now) {
  if (const auto* key = std::get_if<Key>(&input)) {
    if (*key == key_of('q')) return {.quit = true};
    press(screen, *key);
  }
  if (const auto* resized = std::get_if<Resized>(&input)) screen.window = resized->size;

  screen.stage.advance(now);
  if (screen.playing && screen.stage.is_idle()) {
    const int shown = rolls_in(screen.stage.game());
    screen.playing = shown < rolls_in(screen.record);
    head_for(screen, shown + 1);
    screen.stage.advance(now);
  }
  const auto next_frame = screen.stage.next_frame();
  return {.wake = screen.playing ? next_frame.value_or(now) : next_frame};
}

Grid draw(const ReplayScreen& screen, const Theme& theme) {
  if (!screen.window.holds(frame_size)) return draw_size_notice(screen.window, theme);
  if (screen.page) return screen.page->draw(screen.window, theme);

  const Game& game = screen.stage.game();
  TableView view = table_view_of(screen.stage, theme, Rest::on_last_play);
  const int shown = rolls_in(game) + (game.roll() ? 1 : 0);
  view.status = tr("replay: roll {number} of {total}", "number"_a = shown,
                   "total"_a = rolls_in(screen.record));
  if (view.turn && !view.shows_result && game.first_player()) {
    // Whoever watches need not be the one who played.
    view.banner = turn_title(game.seats(), *view.turn);
  }
  if (screen.playing) view.detail = speed_label(screen.stage.speed);
  if (shown == rolls_in(screen.record) && screen.record.phase() != Phase::over) {
    view.detail = tr("The game has been played this far.");
  }
  if (!screen.message.empty()) view.detail = screen.message;
  view.keys = {{std::string(theme.symbols.left_right), tr("step")},
               {"b n", tr("captures")},
               {tr("Space"), screen.playing ? tr("stop") : tr("play")},
               {"+ -", tr("speed")},
               {"?", tr("help")},
               {"q", tr("quit")}};
  return draw_table(view, game, theme, screen.window);
}

}  // namespace ludo
