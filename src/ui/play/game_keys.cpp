// What Ludo's own keys do, and its part in the keys of shell_keys.cpp.
#include <algorithm>
#include <utility>

#include "base/text/translate.hpp"
#include "ui/play/game_screen.hpp"
#include "ui/play/log_view.hpp"
#include "ui/play/pages.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/story.hpp"

namespace ludo {
namespace {

/// Whether the key of a move or of a typed roll is an accidental repeat. The message then says so.
bool refuses_repeat(GameScreen& screen) {
  if (!screen.guard.is_repeat() || !screen.is_guarded()) return false;
  if (!screen.guard.is_streaming())
    screen.message = tr("Too quick. Wait a moment, and press it again.");
  return true;
}

Effects press_to_roll(GameScreen& screen, Key key) {
  if (key == Key::space || key == Key::enter) {
    screen.guard.count_as_press();
    return {submitting(screen, RollDie{})};
  }
  screen.message = screen.playback.game().dice_to_roll() == 2
                       ? tr("Roll first: press Space, or click the dice.")
                       : tr("Roll first: press Space, or click the die.");
  return {};
}

Effects press_to_type_roll(GameScreen& screen, Key key) {
  if (const auto face = typed_face(key)) {
    // A double is the same key twice.
    return !screen.first_die && refuses_repeat(screen) ? Effects{} : type_face(screen, *face);
  }
  if (key == Key::backspace && screen.first_die) {
    screen.first_die.reset();
  } else {
    screen.message = screen.playback.game().dice_to_roll() == 2
                         ? tr("Throw two dice, and press the number of each: 1 to 6.")
                         : tr("Throw your die, and press its number: 1 to 6.");
  }
  return {};
}

Effects submit_move(GameScreen& screen, const Move& move) {
  const Game& game = screen.playback.game();
  if (screen.picker.stops_for_waste(game, screen.tutor.given_hint(), move)) return {};
  const PickMove pick = pick_of(game.rules(), move);
  if (!screen.settings.tutor || !screen.allows_coach() || !screen.tutor.stops(game, move))
    return {submitting(screen, pick)};
  return {submitting(screen, TakeHint{pick.from, pick.step})};
}

Effects press_to_move(GameScreen& screen, Key key) {
  const Game& game = screen.playback.game();
  const Hint* hint = screen.tutor.given_hint();
  MovePicker& picker = screen.picker;
  const std::size_t count = picker.numbers(game);
  const std::size_t numbered = static_cast<std::size_t>(key) - '1';
  if (numbered < count || key == Key::enter) {
    // A pawn and then its step may well be the same key twice.
    const bool may_repeat = picker.is_on_steps() && !screen.guard.is_streaming() &&
                            !picker.is_warning() && !screen.tutor.objection_to(picker.highlight());
    if (!may_repeat && refuses_repeat(screen)) return {};
    const auto move =
        key == Key::enter ? picker.pick_highlight(hint) : picker.pick_number(game, hint, numbered);
    return move ? submit_move(screen, *move) : Effects{};
  }
  if (!picker.press_arrow(game, hint, key) && !screen.is_key_held()) {
    screen.message = count > 1
                         ? tr("Choose a move: press 1 to {count}, or Enter.", "count"_a = count)
                         : tr("Press Enter to pick the pawn.");
  }
  return {};
}

/// A key during an animation hurries it, and is kept if it is meant for what comes next.
Effects press_to_hurry(GameScreen& screen, Key key) {
  constexpr std::size_t most_typed_ahead = 8;
  const Game& game = screen.playback.game();
  const bool waits =
      screen.paused || (screen.online && screen.playback.is_idle() && !screen.submitted);
  const auto early =
      waits ? std::nullopt
            : early_key_for(key, game, screen.here(), screen.keyboard, screen.submitted);
  screen.playback.hurry();
  const bool is_second_die = game.rules().dice_count == 2 && screen.early_keys.size() % 2 == 1;
  if (early && early->need != Need::typed_roll) {
    screen.early_keys = {*early};
  } else if (early && (is_second_die || !refuses_repeat(screen)) &&
             screen.early_keys.size() < most_typed_ahead) {
    screen.early_keys.push_back(*early);
  }
  return {};
}

Effects press_to_redo(GameScreen& screen) {
  screen.redoing = screen.playback.game().redo().has_value();
  return {submitting(screen, Redo{})};
}

Effects press_for_next_game(GameScreen& screen, Key key) {
  if (screen.online) return key == key_of('r') ? screen.leave(key, Rematch{}) : Effects{};
  Setup setup = setup_for_next(screen.playback.game());
  if (key == key_of('n')) {
    const auto next = family_now(screen).next_opponents(setup.seats);
    if (!next) return {};
    setup.seats = next->seats;
  }
  return screen.leave(key, StartGame{setup});
}

Effects press_to_skip(GameScreen& screen) {
  screen.skipping = true;
  screen.paused = false;
  screen.playback.catch_up();
  if (screen.playback.game().dice() == DiceMode::automatic) return {};
  return {submitting(screen, UseDice{DiceMode::automatic})};
}

bool press_to_scroll(GameScreen& screen, Key key) {
  const bool back = key == Key::page_up || key == Key::wheel_up;
  if (!back && key != Key::page_down && key != Key::wheel_down) return false;
  // A small window shows one line, and must skip none.
  const bool by_page =
      (key == Key::page_up || key == Key::page_down) && screen.window.holds(usual_window);
  const Game& game = screen.playback.game();
  const std::size_t end = scrolled_log_end(game, screen.log_scrolled_to.value_or(log_length(game)),
                                           (back ? -1 : 1) * (by_page ? 2 : 1));
  screen.log_scrolled_to = end < log_length(game) ? std::optional(end) : std::nullopt;
  return true;
}

/// The keys that work at any point of a game, and change nothing in it.
bool press_to_look(GameScreen& screen, Key key) {
  const Game& game = screen.playback.game();
  if (key == key_of('d')) {
    screen.page = dice_page(game, screen.settings.ascii);
  } else if (key == key_of('w') && screen.online) {
    screen.page = online_page(*screen.online, game.seats());
  } else if (key == key_of('g') && screen.online && !screen.online->has_seen_end) {
    open_give_seat(screen.giving, screen.message, *screen.online, game.seats());
  } else if (key == key_of('b') && screen.shows_result()) {
    screen.shows_last_board = !screen.shows_last_board;
  } else if (key == Key::escape) {
    screen.picker.back_to_pawns();
    screen.first_die.reset();
    screen.log_scrolled_to.reset();
    screen.shows_last_board = false;
  } else {
    return press_to_scroll(screen, key);
  }
  return true;
}

Effects press_game_key(GameScreen& screen, Key key) {
  const Game& game = screen.playback.game();
  // The result needn't wait for the last pawn to stop.
  const bool is_result_key = key == key_of('v') || key == key_of('r') || key == key_of('n');
  if (is_result_key && game.phase() == Phase::over) {
    screen.playback.catch_up();
    return key == key_of('v') ? screen.leave(key, ReviewGame{game})
                              : press_for_next_game(screen, key);
  }
  if (press_to_look(screen, key) || press_for_aid(screen, key)) return {};
  if (key == key_of('v')) {
    screen.message = tr("The review comes when the game is over.");
    return {};
  }
  if (key == key_of('e') && screen.can_skip()) return press_to_skip(screen);
  if (screen.need() == Need::nothing) return press_to_hurry(screen, key);
  if (key == key_of('y')) return press_to_redo(screen);
  if (key == Key::click || (screen.guard.is_closed() && screen.is_guarded())) return {};
  return press_to_play(screen, key);
}

}  // namespace

Effects type_face(GameScreen& screen, int face) {
  const auto first = std::exchange(screen.first_die, std::nullopt);
  if (first) return {submitting(screen, RollDie{Roll{*first, face}})};
  if (screen.playback.game().dice_to_roll() == 1) return {submitting(screen, RollDie{Roll{face}})};
  screen.first_die = face;
  return {};
}

Effects press_to_play(GameScreen& screen, Key key) {
  if (key == key_of('h')) return press_for_hint(screen);
  if (screen.need() == Need::move) return press_to_move(screen, key);
  return screen.need() == Need::roll ? press_to_roll(screen, key) : press_to_type_roll(screen, key);
}

Effects GameScreen::press_own_key(Key key, Time /*now*/) {
  return press_game_key(*this, key);
}

// Only a pawn that can't move is picked; the rest of the screen stands for keys.
Effects GameScreen::click(Pick pick, Time /*now*/) {
  const Game& game = playback.game();
  if (need() != Need::move) {
    playback.hurry();
    return {};
  }
  const StuckPawn pawn =
      listed_stuck_pawns(game.rules(), game.position(), *game.roll()).at(pick.item);
  message = tr("It can't move: {reason}.",
               "reason"_a = stuck_reason(game.rules(), game.position(), pawn));
  return {};
}

Effects GameScreen::undo(Time /*now*/) {
  early_keys.clear();
  redoing = false;
  if (submitted || std::exchange(first_die, std::nullopt)) return {};
  if (can_undo()) return {submitting(*this, Undo{})};
  const auto refusal = online ? check_undo(*online, playback.game()) : std::nullopt;
  message = refusal ? tell_refusal(*refusal) : tell_nothing_to_undo();
  return {};
}

std::string GameScreen::undo_extent() const {
  return can_undo() ? tell_undo_extent(playback.game()) : "";
}

TextPage GameScreen::help() const {
  const Game& game = playback.game();
  return help_page({online ? all_network_keys() : all_game_keys(game.dice()), all_coach_keys()},
                   game.setup().variant, settings.ascii);
}

TextPage GameScreen::log() const {
  return log_page(playback.game());
}

bool GameScreen::open_seats() {
  const Game& game = playback.game();
  if (online && here().empty()) {
    page = online_page(*online, game.seats());
  } else if (game.phase() != Phase::over) {
    seats.emplace(game, here(), family.people());
  }
  return page || seats;
}

Effects GameScreen::change_seats(const SeatsDialog& closed) {
  const Seats wanted = closed.applied_to(playback.game().seats());
  if (wanted == playback.game().seats()) return {};
  return {submitting(*this, UseSeats{wanted})};
}

std::optional<Effects> GameScreen::type(const Input& input) {
  if (giving) return update_give_seat(giving, input);
  if (!online || !chat.takes(input)) return std::nullopt;
  return chat.press(input);
}

bool GameScreen::leaving_stops_others() const {
  const Game& game = playback.game();
  if (!online || !online->is_hosted_here || game.phase() == Phase::over) return false;
  const Presence& presence = online->presence;
  return std::ranges::any_of(all_colours, [&](Colour colour) {
    return game.seat(colour).is_human() && !presence.own.contains(colour) &&
           !presence.away.contains(colour);
  });
}

}  // namespace ludo
