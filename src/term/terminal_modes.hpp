#pragma once

#include <string_view>

namespace ludo {

/// Makes a terminal mark where a paste begins and ends.
inline constexpr std::string_view paste_marks_on = "\x1b[?2004h";
inline constexpr std::string_view paste_marks_off = "\x1b[?2004l";

/// Whether $TERM says that the terminal knows no control sequences.
bool is_dumb_terminal();

/// Whether the terminal is ours, and not the shell's.
bool is_foreground_job();

/// While a TerminalModes lives, the terminal hands over each key at once, with no echo, and Ctrl-S
/// doesn't stop it. The modes are restored on a crash too, and on any signal that ends or stops the
/// program and has no handler yet. Only one TerminalModes may exist at a time.
class TerminalModes {
public:
  /// Notes the modes to go back to, and changes nothing yet.
  TerminalModes();
  TerminalModes(const TerminalModes&) = delete;
  TerminalModes& operator=(const TerminalModes&) = delete;
  ~TerminalModes();

  /// Whether the terminal echoed what was typed before its modes were changed.
  static bool echoed();

  /// Sets the modes, and writes `on`. Giving the terminal back writes `off`, and after a signal
  /// also `rescue`, for what no destructor will undo.
  static void take(std::string_view on, std::string_view off, std::string_view rescue = "");
  static void give_back();
  /// Stops the program as Ctrl-Z does, and returns when it is continued.
  static void stop_job();
  /// Whether stop_job() has stopped the program since the last call.
  static bool was_stopped();
};

}  // namespace ludo
