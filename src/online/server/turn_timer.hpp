#pragma once

#include <optional>

#include "io/event_loop.hpp"

namespace ludo {

/// The time that a person has for a roll or a move. It can be stopped, and go on from there.
class TurnTimer {
public:
  struct Handlers {
    /// Gets each of the last seconds, and 0 when that countdown ends.
    std::function<void(int seconds)> on_count;
    Task on_expiry;
  };

  TurnTimer(EventLoop& loop, std::chrono::seconds limit, Handlers handlers)
      : limit_(limit), left_(limit), handlers_(std::move(handlers)), timer_(loop) {}

  void run(bool runs);
  /// Stops the timer, and gives it all its time back.
  void reset();

private:
  void wait(std::chrono::seconds left_then);
  void count(std::chrono::seconds left);

  std::chrono::seconds limit_;
  Clock::duration left_;  ///< while it is stopped
  std::optional<Clock::time_point> expires_at_;
  bool is_counting_ = false;
  Handlers handlers_;
  Timer timer_;
};

}  // namespace ludo
