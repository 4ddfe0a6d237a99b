#pragma once

#include <string>
#include <unordered_map>

#include "online/server/limits.hpp"

namespace ludo {

/// Remembers what each address has asked for, and says when an address is over its limits.
class RateLimiter {
public:
  using Time = Clock::time_point;

  explicit RateLimiter(const Limits& limits) : limits_(limits) {}

  enum class Verdict : std::uint8_t { welcome, busy, overrun };
  /// Unless `overrun`, the connection counts until note_gone(): a `busy` client must be told so.
  Verdict note_call(const std::string& origin, Time now);
  void note_gone(const std::string& origin);

  /// No code from `origin` is looked at before this time, not even the right code. So neither many
  /// connections nor hanging up early makes guessing any faster.
  Time next_guess(const std::string& origin) const;
  void note_wrong_guess(const std::string& origin, Time now);

  bool may_open_table(const std::string& origin, Time now);

private:
  struct AddressState {
    TokenBucket calls;
    TokenBucket openings;
    int connections = 0;
    Limits::Milliseconds delay = {};
    Time next_guess = {};
    Time last_call = {};
  };

  AddressState& state_of(const std::string& origin);
  void prune(Time now);

  Limits limits_;
  std::unordered_map<std::string, AddressState> addresses_;
  std::size_t prunes_at_ = 0;
  int connections_ = 0;
};

}  // namespace ludo
