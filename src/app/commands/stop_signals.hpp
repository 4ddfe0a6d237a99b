#pragma once

#include <array>
#include <csignal>

namespace ludo {

/// While this object lives, SIGINT, SIGTERM and SIGHUP only ask a long job to stop, so that the job
/// can report or save its work. Only one StopSignals may exist at a time.
class StopSignals {
public:
  StopSignals();
  StopSignals(const StopSignals&) = delete;
  StopSignals& operator=(const StopSignals&) = delete;
  ~StopSignals();

  static bool arrived();
  /// Ends the program by the signal, if one has arrived.
  static void obey();

private:
  static constexpr std::array signals{SIGINT, SIGTERM, SIGHUP};
  std::array<struct sigaction, signals.size()> before_{};
};

}  // namespace ludo
