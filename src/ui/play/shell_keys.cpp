#include "ui/play/shell_keys.hpp"

#include <algorithm>
#include <array>

#include "base/text/translate.hpp"
#include "rules/words.hpp"
#include "ui/play/pace.hpp"

namespace ludo {
namespace {

Effects show_help(PlayShell& shell, Key /*key*/, Time /*now*/) {
  shell.page = shell.help();
  return {};
}

Effects show_log(PlayShell& shell, Key /*key*/, Time /*now*/) {
  shell.page = shell.log();
  return {};
}

Effects show_seats(PlayShell& shell, Key key, Time now) {
  return shell.open_seats() ? Effects{} : shell.press_own_key(key, now);
}

Effects undo_choice(PlayShell& shell, Key /*key*/, Time now) {
  return shell.ask_to_undo(now);
}

Effects change_speed(PlayShell& shell, Key key, Time /*now*/) {
  press_speed(shell.settings.speed, key);
  return {};
}

Effects toggle_pause(PlayShell& shell, Key /*key*/, Time /*now*/) {
  shell.paused = !shell.paused;
  return {};
}

Effects leave_for_menu(PlayShell& shell, Key key, Time /*now*/) {
  return shell.leave(key, shell.menu);
}

Effects leave_program(PlayShell& shell, Key key, Time /*now*/) {
  return shell.leave(key, Quit{});
}

// A key here hides a game's own key of the same letter, and a choice of Empires.
constexpr auto shell_keys = std::to_array<ShellKey>({
    {'?', nullptr, show_help},
    {'u', N_("Take back a person's last choice. It never rerolls."), undo_choice},
    {'l', N_("Read the whole log."), show_log},
    {'s', N_("Hand a seat to another person or a bot, or take one back."), show_seats},
    {'+', N_("Play faster."), change_speed},
    {'=', nullptr, change_speed},
    {'-', N_("Play slower."), change_speed},
    {'p', N_("Pause the bots, or let them go on."), toggle_pause},
    {'m', N_("Go to the menu. The game is saved."), leave_for_menu},
    {'q', N_("Quit. The game is saved, and the menu offers to continue it."), leave_program},
});

}  // namespace

const ShellKey* find_shell_key(Key key) {
  const auto* found =
      std::ranges::find(shell_keys, key, [](const ShellKey& each) { return key_of(each.letter); });
  return found != shell_keys.end() ? found : nullptr;
}

KeyHint shell_key_help(char letter) {
  return letter_hint(letter, translated(find_shell_key(key_of(letter))->help));
}

std::vector<KeyHint> with_shell_keys(std::vector<KeyHint> keys) {
  for (const ShellKey& each : shell_keys) {
    if (each.help != nullptr &&
        std::ranges::count(keys, std::string(1, each.letter), &KeyHint::keys) == 0)
      keys.push_back(shell_key_help(each.letter));
  }
  return keys;
}

}  // namespace ludo
