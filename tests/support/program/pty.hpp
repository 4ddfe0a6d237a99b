// The real program in a pseudo-terminal, with libvterm reading what it draws.
#pragma once

#include <csignal>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include <sys/types.h>
#include <termios.h>
#include <vterm.h>

#include "base/files/file.hpp"
#include "support/program/program.hpp"

namespace ludo::test {

class Pty {
public:
  /// `prepare` runs in the child, before it becomes the program.
  Pty(const Home& home, const Words& arguments, const std::function<void()>& prepare = {},
      int columns = 80, int rows = 24);
  Pty(const Pty&) = delete;
  Pty& operator=(const Pty&) = delete;
  ~Pty();

  void type(std::string_view keys) const;
  /// Waits for the text, and then types or clicks. libvterm reports a click only if the program has
  /// asked for that, and in the way that it asked.
  void answer(std::string_view text, std::string_view keys);
  void click(std::string_view text);
  /// With the marks around it, if the program has asked for those.
  void paste(std::string_view text) const;
  /// Writes to the screen, as another program might.
  void spoil(std::string_view text) const;
  /// Presses Enter at each prompt until the game ends.
  void play_to_the_end();
  void resize(int columns, int rows);
  void send_signal(int signal) const { kill(child_, signal); }
  /// As when the line stalls: the program's writes wait.
  void stop_output() const { tcflow(slave_.descriptor(), TCOOFF); }
  void hang_up() { master_ = File(); }

  /// Each wait throws, with the screen in its message, if nothing comes of it in half a minute.
  void wait_until(const std::function<bool()>& condition, std::string_view what = "a change");
  void wait_for(std::string_view text);
  int wait_for_exit();
  /// Until the program has been silent for a moment.
  void settle();
  /// Takes in what the program writes. Returns whether anything came in that time.
  bool pump(int milliseconds);
  pid_t pid() const { return child_; }

  std::string screen() const;
  bool shows(std::string_view text) const { return screen().find(text) != std::string::npos; }
  /// The first of loopback on the screen, with its port.
  std::string address() const;
  /// Where the text first stands.
  VTermPos place_of(std::string_view text) const;
  /// The palette index behind that place, or -1.
  int background_of(std::string_view text) const;
  /// All the bytes that the program has written.
  const std::string& output() const { return output_; }

  /// Echo and line editing are as they were, the cursor shows, the mouse and the marks of a paste
  /// are off, and the shell's screen is back.
  bool is_restored() const;

private:
  std::string take_report() const;
  std::string row_text(int row) const;

  File master_;
  File slave_;  ///< kept open, so that its modes outlast the program
  pid_t child_ = 0;
  std::optional<int> status_;
  termios modes_{};
  std::unique_ptr<VTerm, void (*)(VTerm*)> vterm_;
  std::string output_;
  std::size_t parsed_ = 0;
  bool cursor_visible_ = true;
  bool alternate_screen_ = false;
  bool reports_mouse_ = false;
};

}  // namespace ludo::test
