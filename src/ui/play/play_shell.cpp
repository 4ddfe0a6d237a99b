#include "ui/play/play_shell.hpp"

#include <utility>

#include "base/text/translate.hpp"
#include "ui/play/shell_keys.hpp"
#include "ui/words/story.hpp"

namespace ludo {

Effects PlayShell::take_input(const Input& input, Time now) {
  show_failure(input, message);
  if (!is_key_or_click(input)) return {};
  auto key = command_in(input);
  begin_press(key.value_or(Key::click), now);
  if (page) {
    key = key_past_page(page, input, window);
    if (!key) return {};
    page.reset();
  } else if (seats && (seats->takes(input) || key != key_of('q'))) {
    return seats->update(input) ? Effects{} : change_seats(*std::exchange(seats, std::nullopt));
  } else if (const auto typed = seats ? std::nullopt : type(input)) {
    return *typed;
  }
  seats.reset();
  if (!key) return click(std::get<Pick>(input), now);
  const ShellKey* shared = find_shell_key(*key);
  return shared != nullptr ? shared->press(*this, *key, now) : press_own_key(*key, now);
}

void PlayShell::begin_press(Key key, Time now) {
  guard.note(key, now);
  message.clear();
  is_confirmed_ = std::exchange(warned_against_, std::nullopt) == key;
}

Effects PlayShell::quit_unseen(Time now) {
  begin_press(key_of('q'), now);
  return leave(key_of('q'), Quit{});
}

std::optional<Grid> PlayShell::draw_overlay(const Theme& theme) const {
  if (page) return page->draw(window, theme);
  if (seats) return seats->draw(window, theme);
  return std::nullopt;
}

Effects PlayShell::leave(Key key, const Effect& way_out) {
  if (is_confirmed_ || (!save_error && !leaving_stops_others())) return {way_out};
  warned_against_ = key;
  const char letter = static_cast<char>(key);
  message = save_error ? tr("Not saved! Press {key} again to leave all the same.", "key"_a = letter)
                       : tr("That stops the game for everyone. Press {key} again to leave.",
                            "key"_a = letter);
  return {};
}

Effects PlayShell::ask_to_undo(Time now) {
  // A held key must not take back half the game.
  if (is_key_held()) return {};
  const std::string extent = undo_extent();
  if (is_confirmed_ || extent.empty()) return undo(now);
  warned_against_ = key_of('u');
  message = extent + " " + tr("Press u again to do it.");
  return {};
}

bool PlayShell::hand_keyboard_to(Colour colour, int people, Time now) {
  if (std::exchange(keyboard, colour) == colour) return false;
  if (people > 1) handing_over = true;
  if (people > 1 && is_guarded()) guard.close(now);
  return true;
}

void PlayShell::note_seat_change(const SeatChanged& change) {
  message += (message.empty() ? "" : " ") + tell_seat_change(change);
  if (keyboard == change.colour) keyboard.reset();
}

}  // namespace ludo
