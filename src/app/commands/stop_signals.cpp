#include "app/commands/stop_signals.hpp"

#include <atomic>

#include "session/interrupted.hpp"

namespace ludo {
namespace {

std::atomic<int> stop_signal = 0;

}  // namespace

StopSignals::StopSignals() {
  struct sigaction action{};
  action.sa_handler = [](int signal) { stop_signal = signal; };
  action.sa_flags = SA_RESTART;
  for (std::size_t i = 0; i < signals.size(); ++i) {
    sigaction(signals[i], nullptr, &before_[i]);
    // A signal that the program was started to ignore, as under nohup, stays ignored.
    if (before_[i].sa_handler != SIG_IGN) sigaction(signals[i], &action, nullptr);
  }
}

StopSignals::~StopSignals() {
  for (std::size_t i = 0; i < signals.size(); ++i) sigaction(signals[i], &before_[i], nullptr);
}

bool StopSignals::arrived() {
  return stop_signal != 0;
}

void StopSignals::obey() {
  if (arrived()) throw Interrupted{stop_signal};
}

}  // namespace ludo
