#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>

#include "base/files/file.hpp"
#include "io/event_loop.hpp"
#include "online/messages.hpp"

namespace ludo {

/// A token bucket's size, and how many tokens it regains each second.
struct Rate {
  double burst;
  double per_second;
};

/// docs/serving.md states the limits that a client can meet.
struct Limits {
  using Milliseconds = std::chrono::milliseconds;

  int tables = 1000;  ///< in memory
  int connections = 5000;
  int per_address = 64;  ///< connections; the rates below follow from it
  int watchers = 16;     ///< at one table

  Rate messages = {100, 50};
  Rate chat = {5, 1};
  std::size_t unsent = 256 * kilobyte;        ///< bytes, beyond the game so far
  std::size_t journal = 512 * kilobyte;       ///< bytes for all but rolls and moves
  std::size_t lobby_journal = 64 * kilobyte;  ///< bytes, from which a lobby's past is dropped
  Rate dismissal_lines = {100, 5};            ///< in the log, about clients that are sent away

  Milliseconds silence = longest_silence;
  Milliseconds first_guess_delay{250};  ///< after a wrong code; each one doubles it
  Milliseconds longest_guess_delay{4000};
  Milliseconds idle{10'000};     ///< after which an empty table is unloaded; sooner if it is over
  Milliseconds link_wait{1900};  ///< so that the delay of a roll stays within two seconds
  Milliseconds lobby_lifetime = std::chrono::hours(1);  ///< once it is empty

  std::size_t stored_tables() const { return 20 * static_cast<std::size_t>(tables); }
  Rate calls() const { return {4.0 * per_address, 1.0 * per_address}; }
  Rate openings() const { return {1.0 * per_address, per_address / 3600.0}; }
};

/// Holds something, such as a client's messages, to a rate.
class TokenBucket {
public:
  explicit TokenBucket(Rate rate) : rate_(rate), left_(rate.burst) {}

  /// Takes a token. Returns whether there was one left.
  bool take(Clock::time_point now) {
    const std::chrono::duration<double> passed = now - std::exchange(last_, now);
    give(passed.count() * rate_.per_second);
    if (left_ < 1) return false;
    --left_;
    return true;
  }

  void give(double count) { left_ = std::min(rate_.burst, left_ + count); }

private:
  Rate rate_;
  double left_;
  Clock::time_point last_ = {};
};

}  // namespace ludo
