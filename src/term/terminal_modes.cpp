#include "term/terminal_modes.hpp"

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>

#include <termios.h>
#include <unistd.h>

#include "base/environment.hpp"

namespace ludo {
namespace {

constexpr std::array guarded_signals{SIGSEGV, SIGBUS, SIGFPE,  SIGILL,  SIGABRT, SIGINT,
                                     SIGQUIT, SIGHUP, SIGTERM, SIGPIPE, SIGTSTP};
constexpr std::size_t crash_signals = 5;

/// A text that a signal handler can write.
struct Sequence {
  std::array<char, 256> bytes;
  std::size_t length;

  void set(std::string_view text) { length = text.copy(bytes.data(), bytes.size()); }
  void send() const {
    [[maybe_unused]] const auto sent = write(STDOUT_FILENO, bytes.data(), length);
  }
};

// A signal handler can reach only globals.
struct {
  Sequence on;
  Sequence off;
  Sequence rescue;
  termios usual_modes;
  termios own_modes;
  std::atomic<bool> is_taken;
  std::atomic<bool> was_stopped;
  std::array<struct sigaction, guarded_signals.size()> earlier;
} saved;

void set_own_modes() {
  // Ctrl-Z may come the moment that the modes are set. In the background, the call stops the job.
  saved.is_taken = is_foreground_job();
  tcsetattr(STDIN_FILENO, TCSANOW, &saved.own_modes);
  saved.is_taken = true;
  saved.on.send();
}

void restore_handlers() {
  for (std::size_t i = 0; i < guarded_signals.size(); ++i)
    sigaction(guarded_signals[i], &saved.earlier[i], nullptr);
}

void on_ending_signal(int signal) {
  if (saved.is_taken) saved.rescue.send();
  TerminalModes::give_back();
  restore_handlers();
  raise(signal);
}

void on_stop_signal(int /*signal*/) {
  const int code = errno;
  const bool was_taken = saved.is_taken;
  TerminalModes::give_back();
  TerminalModes::stop_job();
  // In the background, setting the modes stops the job again, until it is brought to the front.
  if (was_taken) set_own_modes();
  errno = code;
}

}  // namespace

bool is_dumb_terminal() {
  const std::string type = environment_variable("TERM");
  return type.empty() || type.starts_with("dumb") || type == "unknown";
}

bool is_foreground_job() {
  const pid_t foreground = tcgetpgrp(STDIN_FILENO);
  return foreground < 0 || foreground == getpgrp();
}

TerminalModes::TerminalModes() {
  tcgetattr(STDIN_FILENO, &saved.usual_modes);
  for (std::size_t i = 0; i < guarded_signals.size(); ++i) {
    const int signal = guarded_signals[i];
    sigaction(signal, nullptr, &saved.earlier[i]);
    if (i >= crash_signals && saved.earlier[i].sa_handler != SIG_DFL) continue;
    struct sigaction action{};
    action.sa_handler = signal == SIGTSTP ? on_stop_signal : on_ending_signal;
    action.sa_flags = SA_RESTART | SA_NODEFER;
    sigaction(signal, &action, nullptr);
  }
}

TerminalModes::~TerminalModes() {
  give_back();
  restore_handlers();
}

bool TerminalModes::echoed() {
  return (saved.usual_modes.c_lflag & ECHO) != 0;
}

void TerminalModes::take(std::string_view on, std::string_view off, std::string_view rescue) {
  saved.on.set(on);
  saved.off.set(off);
  saved.rescue.set(rescue);
  termios& modes = saved.own_modes;
  tcgetattr(STDIN_FILENO, &modes);
  modes.c_iflag &= ~static_cast<tcflag_t>(IXON);
  modes.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO | IEXTEN);
  modes.c_cc[VMIN] = 1;
  modes.c_cc[VTIME] = 0;
  set_own_modes();
}

void TerminalModes::give_back() {
  if (!saved.is_taken.exchange(false)) return;
  saved.off.send();
  tcsetattr(STDIN_FILENO, TCSANOW, &saved.usual_modes);
}

void TerminalModes::stop_job() {
  struct sigaction stop{};
  struct sigaction ours{};
  stop.sa_handler = SIG_DFL;
  sigaction(SIGTSTP, &stop, &ours);
  raise(SIGTSTP);
  sigaction(SIGTSTP, &ours, nullptr);
  saved.was_stopped = true;
}

bool TerminalModes::was_stopped() {
  return saved.was_stopped.exchange(false);
}

}  // namespace ludo
