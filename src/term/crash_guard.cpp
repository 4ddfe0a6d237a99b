#include "term/crash_guard.hpp"

#include <array>
#include <csignal>

#include <unistd.h>

namespace ludo {
namespace {

constexpr std::array fatal_signals{SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};

// A signal handler can reach only globals.
struct {
  std::array<char, 256> reset;
  std::size_t reset_length;
  termios modes;
  std::array<struct sigaction, fatal_signals.size()> earlier;
} saved;

void restore_handlers() {
  for (std::size_t i = 0; i < fatal_signals.size(); ++i) {
    sigaction(fatal_signals[i], &saved.earlier[i], nullptr);
  }
}

void on_crash(int signal) {
  [[maybe_unused]] const auto written =
      write(STDOUT_FILENO, saved.reset.data(), saved.reset_length);
  tcsetattr(STDIN_FILENO, TCSANOW, &saved.modes);
  restore_handlers();
  raise(signal);
}

}  // namespace

CrashGuard::CrashGuard(const std::string& reset, const termios& modes) {
  saved.reset_length = reset.copy(saved.reset.data(), saved.reset.size());
  saved.modes = modes;
  struct sigaction action{};
  action.sa_handler = on_crash;
  for (std::size_t i = 0; i < fatal_signals.size(); ++i) {
    sigaction(fatal_signals[i], &action, &saved.earlier[i]);
  }
}

CrashGuard::~CrashGuard() {
  restore_handlers();
}

}  // namespace ludo
