// How the game screen answers its inputs, and when it lets the game go on.
#include "ui/play/game_screen.hpp"

#include "base/overloaded.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "ui/play/pages.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/online_words.hpp"
#include "ui/words/story.hpp"

namespace ludo {
namespace {

Effects use_page(GameScreen& screen, const Input& input) {
  const auto key = key_past_page(screen.page, input);
  if (key) screen.page.reset();
  return key ? press_game_key(screen, *key) : Effects{};
}

Effects use_seats_dialog(GameScreen& screen, const Input& input) {
  if (!screen.seats->is_typing() && command_in(input) == key_of('q')) {
    screen.seats.reset();
    return press_game_key(screen, key_of('q'));
  }
  if (screen.seats->update(input)) return {};
  const Seats seats =
      std::exchange(screen.seats, std::nullopt)->applied_to(screen.playback.game().seats());
  return seats != screen.playback.game().seats() ? submitting(screen, UseSeats{seats}) : Effects{};
}

void explain_stuck_pawn(GameScreen& screen, int index) {
  const Game& game = screen.playback.game();
  if (screen.need() != Need::move) {
    screen.playback.hurry();
    return;
  }
  const StuckPawn pawn = listed_stuck_pawns(game.rules(), game.position(), *game.roll()).at(index);
  screen.message = tr("It can't move: {reason}.",
                      "reason"_a = stuck_reason(game.rules(), game.position(), pawn));
}

/// For a key or a click.
Effects take_press(GameScreen& screen, const Input& input, Time now) {
  const auto key = command_in(input);
  screen.guard.note(key.value_or(Key::click), now);

  screen.message.clear();
  screen.news_until.reset();
  if (screen.page) return use_page(screen, input);
  if (screen.seats) return use_seats_dialog(screen, input);
  if (screen.online && screen.chat.takes(input)) return screen.chat.press(input);
  if (key) return press_game_key(screen, *key);
  explain_stuck_pawn(screen, std::get<Pick>(input).item);
  return {};
}

void take_hint(GameScreen& screen, const Hinted& hinted) {
  screen.playback.catch_up();
  const bool was_asked_here = std::exchange(screen.submitted, false);
  if (!was_asked_here || hinted.stopped) return;
  const Game& game = screen.playback.game();
  const Hint& hint = screen.tutor.give_hint(game);
  screen.highlight = listed_index(game, hint.moves.front().move);
  // A small window has no room for the reasons beside the board.
  if (!screen.window.holds(usual_window))
    screen.page = hint_page(game, screen.tutor.coach(), hint, screen.window);
}

void show_news(GameScreen& screen, const std::string& text) {
  constexpr std::size_t plays_to_read_it = 4;
  screen.message = text;
  screen.news_until = screen.playback.game().plays().size() + plays_to_read_it;
}

/// What happens at another's seat must not disturb a choice that is being made here.
bool take_aside(GameScreen& screen, const Event& event) {
  const auto aside =
      screen.online ? tell_aside(*screen.online, screen.playback.game(), event) : std::nullopt;
  if (!aside) return false;
  screen.playback.add_in_order(event);
  show_news(screen, *aside);
  return true;
}

void take_online(GameScreen& screen, const OnlineStatus& online) {
  OnlineStatus& known = *screen.online;
  std::vector<std::string> news = tell_news(known, online);
  // A small window may have no row for the chat, and the result has none.
  if ((!screen.window.holds(usual_window) || screen.shows_result()) &&
      online.lines_said > known.lines_said)
    news.push_back(tell_chat(online.chat.back()));
  if (!news.empty()) show_news(screen, joined(news, " "));
  // What was on its way is lost, or else comes with the catching up.
  if (online.link != known.link) screen.submitted = false;
  known = online;
}

void take_event(GameScreen& screen, const Event& event) {
  // Players hold a table up, but those who watch could fall ever further behind.
  constexpr std::size_t most_behind = 40;
  if (screen.here().empty() && screen.playback.waiting() > most_behind && !screen.paused)
    screen.playback.catch_up();
  if (take_aside(screen, event)) return;
  screen.playback.add(event);
  if (const auto* hinted = std::get_if<Hinted>(&event)) {
    take_hint(screen, *hinted);
    return;
  }
  screen.tutor.next_choice();
  if (screen.skipping) screen.playback.catch_up();
  screen.submitted = screen.prompted = false;
  screen.roll_at.reset();
  screen.highlight = 0;
  if (std::holds_alternative<Undone>(event)) {
    screen.message = tell_undo(screen.playback.game());
    screen.shows_last_board = false;
  } else if (const auto* change = std::get_if<SeatChanged>(&event)) {
    screen.message += (screen.message.empty() ? "" : " ") + tell_seat_change(*change);
    if (screen.keyboard == change->colour) screen.keyboard.reset();
  }
  screen.skipping = screen.skipping && screen.can_skip();
}

/// Once for each step that needs a person. Returns whether their turn has just come.
bool prompt(GameScreen& screen, Time now) {
  constexpr int beats_before_rolling = 5;
  const Game& game = screen.playback.game();
  if (screen.need() == Need::nothing || std::exchange(screen.prompted, true)) return false;
  const Colour colour = *game.actor();
  if (!game.seat(colour).is_human()) return false;
  if (std::exchange(screen.keyboard, colour) != colour &&
      count_people(game.seats(), screen.here()) > 1) {
    screen.handing_over = true;
    if (screen.is_guarded()) screen.guard.close(now);
  }
  if (screen.settings.auto_roll && screen.need() == Need::roll)
    screen.roll_at = now + beats_before_rolling * beat_of(screen.playback.speed);
  return screen.need() != Need::move && is_new_turn(game);
}

/// The game waits while nobody could watch it.
bool is_watched(const GameScreen& screen) {
  return !screen.paused && !screen.page && !screen.seats && screen.window.holds(smallest_window);
}

std::optional<Time> next_wake(const GameScreen& screen) {
  if (screen.online && screen.paused) return std::nullopt;
  if (const auto frame = screen.playback.next_frame()) return frame;
  if (screen.guard.is_closed()) return screen.guard.opens_at();
  return is_watched(screen) ? screen.roll_at : std::nullopt;
}

}  // namespace

Effects submitting(GameScreen& screen, const Action& action) {
  screen.submitted = true;
  screen.paused = screen.handing_over = false;
  screen.roll_at.reset();
  screen.log_scrolled_to.reset();
  // Anyone may undo, even when it is nobody's turn.
  return {.submit = Submission{screen.playback.game().actor().value_or(Colour{}), action}};
}

Effects update(GameScreen& screen, const Input& input, Time now) {
  Effects effects;
  std::visit(Overloaded{
                 [&](Key) { effects = take_press(screen, input, now); },
                 [&](Pick) { effects = take_press(screen, input, now); },
                 [&](Resized resized) {
                   screen.window = resized.size;
                   if (screen.page) screen.page->update(input);
                 },
                 [](Tick) {},
                 [&](const Event& event) { take_event(screen, event); },
                 [&](Refusal refusal) {
                   screen.submitted = false;
                   screen.message = tell_refusal(refusal);
                 },
                 [&](const SaveState& state) { screen.save_trouble = state.trouble; },
                 [&](const OnlineStatus& online) { take_online(screen, online); },
                 [&](const Answer& answer) {
                   if (!answer.result) screen.message = answer.result.error().message;
                 },
             },
             input);
  if (!screen.online || !screen.paused) screen.playback.advance(now);
  if (screen.news_until && screen.playback.game().plays().size() >= *screen.news_until) {
    screen.message.clear();
    screen.news_until.reset();
  }
  screen.guard.advance(now);
  const bool turn_came = prompt(screen, now);
  if (screen.roll_at && *screen.roll_at <= now && is_watched(screen) && !screen.guard.is_closed())
    effects.submit = submitting(screen, RollDie{}).submit;

  const Game& game = screen.playback.game();
  effects.bell = turn_came && screen.settings.bell;
  effects.proceed = is_watched(screen) && screen.playback.is_idle() &&
                    game.phase() != Phase::over && !screen.online && game.need() == Need::nothing;
  effects.wake = next_wake(screen);
  return effects;
}

}  // namespace ludo
