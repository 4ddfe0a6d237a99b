// How the game screen answers its inputs, and when it lets the game go on.
#include "ui/play/game_screen.hpp"

#include <algorithm>

#include "base/overloaded.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "ui/play/pages.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/online_words.hpp"
#include "ui/words/story.hpp"

namespace ludo {
namespace {

void take_hint(GameScreen& screen, const Hinted& hinted) {
  screen.playback.catch_up();
  const bool was_asked_here = std::exchange(screen.submitted, false);
  if (!was_asked_here || hinted.stopped) return;
  const Game& game = screen.playback.game();
  const Hint& hint = screen.tutor.give_hint(game);
  screen.picker = MovePicker(game, hint.moves.front().move);
  // A small window has no room for the reasons beside the board.
  if (!screen.window.holds(usual_window)) screen.page = hint_page(game, screen.tutor.coach(), hint);
}

void show_news(GameScreen& screen, const std::string& text) {
  constexpr std::size_t plays_to_read_it = 4;
  screen.message = text;
  screen.news_until = screen.playback.game().plays().size() + plays_to_read_it;
}

/// Whether a bot takes a timed-out seat, or gives it back. Only the time-out itself is told.
bool is_for_time_out(const GameScreen& screen, const Event& event) {
  const auto* change = std::get_if<SeatChanged>(&event);
  return change != nullptr && screen.online &&
         screen.online->presence.timed_out.contains(change->colour);
}

/// What happens at another's seat must not disturb a choice that is being made here.
bool take_aside(GameScreen& screen, const Event& event) {
  const auto aside =
      screen.online ? tell_aside(*screen.online, screen.playback.game(), event) : std::nullopt;
  if (!aside) return false;
  screen.playback.add_in_order(event);
  // A seat that was ours has been told of already, in other words.
  const auto* change = std::get_if<SeatChanged>(&event);
  const bool was_ours = change != nullptr && screen.lost_seats.contains(change->colour);
  if (was_ours) screen.lost_seats.erase(change->colour);
  if (!was_ours && !is_for_time_out(screen, event)) show_news(screen, *aside);
  return true;
}

void log_chat(GameScreen& screen, std::span<const ChatLine> lines) {
  constexpr std::ptrdiff_t most_lines = 100;
  auto& logged = screen.logged_chat;
  for (const ChatLine& line : lines) logged.push_back({log_length(screen.playback.game()), line});
  logged.erase(logged.begin(), logged.end() - std::min(std::ssize(logged), most_lines));
}

/// Returns whether our own last seconds have just begun. Nothing may then hide the turn.
bool begins_own_countdown(GameScreen& screen, const OnlineStatus& online) {
  if (online.countdown.seconds == 0 || screen.online->countdown.seconds > 0 ||
      !online.plays(online.countdown.colour))
    return false;
  screen.playback.catch_up();
  screen.paused = false;
  screen.page.reset();
  screen.giving.reset();
  return true;
}

Effects take_online_status(GameScreen& screen, const OnlineStatus& online) {
  const bool rings = begins_own_countdown(screen, online) && screen.settings.bell;
  OnlineStatus& known = *screen.online;
  log_chat(screen, online.chat_since(known));
  std::vector<std::string> news = tell_news(known, online);
  // A small window may have no row for the chat, and the result has none.
  if ((!screen.window.holds(usual_window) || screen.shows_result()) &&
      online.lines_said > known.lines_said)
    news.push_back(tell_chat(online.chat.back()));
  // An earlier message would hide the countdown, or that the time has run out.
  if ((online.countdown.seconds > 0 && known.countdown.seconds == 0) ||
      online.presence.is_out_of_time() != known.presence.is_out_of_time() ||
      online.presence.stands_still != known.presence.stands_still)
    screen.message.clear();
  if (!news.empty()) show_news(screen, joined(news, " "));
  for (const Colour colour : clockwise(known.presence.own)) {
    if (!online.presence.own.contains(colour)) screen.lost_seats.insert(colour);
  }
  // So that the die rolls by itself again.
  if (known.presence.is_out_of_time() && !online.presence.is_out_of_time()) screen.prompted = false;
  // An action that was on its way is lost, or else arrives as the client catches up.
  if (online.link != known.link) screen.submitted = false;
  known = online;
  return rings ? Effects{Bell{}} : Effects{};
}

/// Keeps the rest of a hinted hand for as long as the player follows it.
void follow_plan(GameScreen& screen, const Event& event) {
  const auto* moved = std::get_if<Moved>(&event);
  const auto is_played = [&](const Move& move) {
    return moved != nullptr && moved->from == move.from && moved->step == move.step;
  };
  std::deque<Move>& plan = screen.plan;
  if (const Hint* hint = screen.tutor.given_hint()) {
    const auto advice = std::ranges::find_if(hint->moves, is_played, &Advice::move);
    plan.clear();
    if (advice == hint->moves.end()) return;
    for (const LaterMove& later : advice->rest) plan.push_back(later.move);
  } else if (!plan.empty() && is_played(plan.front())) {
    plan.pop_front();
  } else {
    plan.clear();
  }
}

Move first_highlight(const GameScreen& screen) {
  const Game& game = screen.playback.game();
  return screen.plan.empty() ? listed_moves(game)[most_striking_move(game)] : screen.plan.front();
}

void take_event(GameScreen& screen, const Event& event) {
  // A table waits for its players, but a watcher could fall ever further behind.
  constexpr std::size_t most_behind = 40;
  if (screen.here().empty() && screen.playback.waiting() > most_behind && !screen.paused)
    screen.playback.catch_up();
  if (take_aside(screen, event)) return;
  const int rolls_before = screen.playback.game().rolls();
  screen.playback.add(event);
  if (const auto* hinted = std::get_if<Hinted>(&event)) {
    take_hint(screen, *hinted);
    return;
  }
  follow_plan(screen, event);
  screen.tutor.next_choice();
  if (screen.skipping || screen.redoing) screen.playback.catch_up();
  screen.redoing = screen.redoing && redo_goes_on(screen.playback.game());
  screen.submitted = screen.prompted = false;
  screen.roll_at.reset();
  screen.first_die.reset();
  if (std::holds_alternative<Undone>(event)) {
    screen.message =
        tell_undo(screen.playback.game(), rolls_before - screen.playback.game().rolls());
    screen.confetti_since.reset();
    screen.shows_last_board = false;
    for (LoggedChat& logged : screen.logged_chat)
      logged.before = std::min(logged.before, log_length(screen.playback.game()));
  } else if (const auto* change = std::get_if<SeatChanged>(&event);
             change != nullptr && !is_for_time_out(screen, event)) {
    screen.note_seat_change(*change);
  }
  screen.skipping = screen.skipping && screen.can_skip();
}

/// Acts once for each step that needs a person. Returns whether their turn has just come.
bool prompt(GameScreen& screen, Time now) {
  constexpr int beats_before_rolling = 3;
  const Game& game = screen.playback.game();
  if (screen.need() == Need::nothing || screen.redoing || std::exchange(screen.prompted, true))
    return false;
  if (screen.need() == Need::move && screen.tutor.given_hint() == nullptr)
    screen.picker = MovePicker(game, first_highlight(screen));
  const Colour colour = *game.actor();
  if (!game.seat(colour).is_human()) return false;
  screen.hand_keyboard_to(colour, count_people(game.seats(), screen.here()), now);
  // The server would take a roll for a sign that the player is back.
  if (screen.settings.auto_roll && screen.need() == Need::roll &&
      !(screen.online && screen.online->presence.is_out_of_time()))
    screen.roll_at = now + beats_before_rolling * beat_of(screen.playback.speed);
  return screen.need() != Need::move && is_new_turn(game);
}

/// Gives the game a key that came early, or the next step of a redo, once it can take one.
Effects play_ahead(GameScreen& screen) {
  auto& keys = screen.early_keys;
  const Game& game = screen.playback.game();
  const bool waits_for_others = screen.online && screen.playback.is_idle() && !screen.submitted &&
                                game.need() != Need::nothing && screen.need() == Need::nothing;
  if (!screen.is_watched() || waits_for_others || game.phase() == Phase::over) keys.clear();
  if (screen.need() == Need::nothing) return {};
  if (screen.redoing) return {submitting(screen, Redo{})};
  if (keys.empty()) return {};
  const EarlyKey early = keys.front();
  keys.pop_front();
  // The guard is closed if the turn has passed to another person.
  const bool is_for_another = screen.guard.is_closed() && screen.is_guarded();
  if (early.need == screen.need() && !is_for_another) {
    if (early.need != Need::typed_roll) return press_to_play(screen, early.key);
    const Effects effects = type_face(screen, *typed_face(early.key));
    return screen.first_die ? play_ahead(screen) : effects;
  }
  if (early.need == Need::typed_roll)
    screen.message = tr("That roll came too soon. Type it again when the die shows \"?\".");
  keys.clear();
  return {};
}

constexpr std::chrono::milliseconds confetti_step(140);

/// Confetti falls on a result that has just come, and then lies still, so that nothing is timed.
void let_confetti_fall(GameScreen& screen, Time now) {
  constexpr int frames = 36;
  const auto& scene = screen.playback.scene();
  if (scene && scene->kind == Scene::Kind::victory) screen.confetti_since = now;
  if (!screen.confetti_since) return;
  screen.confetti_frame =
      std::min(frames, static_cast<int>((now - *screen.confetti_since) / confetti_step));
  if (screen.confetti_frame == frames) screen.confetti_since.reset();
}

std::optional<Time> next_wake(const GameScreen& screen) {
  if (screen.online && screen.paused) return std::nullopt;
  if (const auto frame = screen.playback.next_frame()) return frame;
  if (screen.confetti_since)
    return *screen.confetti_since + ((screen.confetti_frame + 1) * confetti_step);
  if (screen.guard.is_closed()) return screen.guard.opens_at();
  return screen.is_watched() ? screen.roll_at : std::nullopt;
}

/// What follows any input or news: the scene goes on, and a person or the table is asked.
Effects advance(GameScreen& screen, Effects effects, Time now) {
  // Someone whose key waits has seen enough.
  screen.playback.speed =
      std::max(screen.settings.speed, screen.early_keys.empty() ? Speed::slow : Speed::fast);
  if (!screen.online || !screen.paused) screen.playback.advance(now);
  let_confetti_fall(screen, now);
  if (screen.news_until && screen.playback.game().plays().size() >= *screen.news_until) {
    screen.message.clear();
    screen.news_until.reset();
  }
  screen.guard.advance(now);
  if (prompt(screen, now) && screen.settings.bell) effects.emplace_back(Bell{});
  for (Effect& effect : play_ahead(screen)) effects.push_back(std::move(effect));

  const Game& game = screen.playback.game();
  if (screen.is_watched() && effects.empty() && !screen.online && screen.playback.is_idle() &&
      game.phase() != Phase::over && game.need() == Need::nothing)
    effects.emplace_back(Proceed{});
  if (screen.is_watched() && screen.roll_at && *screen.roll_at <= now && !screen.guard.is_closed())
    effects.emplace_back(submitting(screen, RollDie{}));
  effects.wake_at(next_wake(screen));
  return effects;
}

}  // namespace

void GameScreen::sit_at(const OnlineStatus& status) {
  online = status;
  log_chat(*this, status.chat);
}

Family family_now(const GameScreen& screen) {
  Family family = screen.family;
  family.add_latest(screen.playback.game());
  return family;
}

Submission submitting(GameScreen& screen, const Action& action) {
  screen.submitted = true;
  screen.paused = screen.handing_over = false;
  screen.roll_at.reset();
  screen.log_scrolled_to.reset();
  // Anyone may undo, even when it is nobody's turn.
  return {screen.playback.game().actor().value_or(Colour{}), action};
}

Effects update(GameScreen& screen, const Input& input, Time now) {
  if (is_key_or_click(input)) screen.news_until.reset();
  Effects effects = screen.take_input(input, now);
  if (is_key_or_click(input) && screen.online && screen.online->link == OnlineStatus::Link::up &&
      screen.online->presence.is_out_of_time())
    effects.insert(effects.begin(), LobbyRequest(StillHere{}));
  return advance(screen, std::move(effects), now);
}

Effects update(GameScreen& screen, const GameNews& news, Time now) {
  Effects effects;
  std::visit(Overloaded{
                 [&](const Event& event) { take_event(screen, event); },
                 [&](Refusal refusal) {
                   screen.submitted = screen.redoing = false;
                   screen.message = tell_refusal(refusal);
                 },
                 [&](const OnlineStatus& online) { effects = take_online_status(screen, online); },
             },
             news);
  return advance(screen, std::move(effects), now);
}

}  // namespace ludo
