#include "online/server/rate_limiter.hpp"

namespace ludo {

RateLimiter::Caller& RateLimiter::caller_at(const std::string& origin) {
  return callers_
      .try_emplace(origin, Caller{TokenBucket(limits_.calls()), TokenBucket(limits_.openings())})
      .first->second;
}

RateLimiter::Verdict RateLimiter::note_call(const std::string& origin, Time now) {
  constexpr int being_told = 16;
  if (callers_.size() >= forgets_at_) forget_some(now);
  Caller& caller = caller_at(origin);
  caller.last_call = now;
  const int room =
      std::min(limits_.connections - connections_, limits_.per_address - caller.connections);
  if (room <= -being_told) return Verdict::overrun;
  ++connections_;
  ++caller.connections;
  return room > 0 && caller.calls.take(now) ? Verdict::welcome : Verdict::busy;
}

void RateLimiter::note_gone(const std::string& origin) {
  --connections_;
  --caller_at(origin).connections;
}

RateLimiter::Time RateLimiter::next_guess(const std::string& origin) const {
  const auto found = callers_.find(origin);
  return found != callers_.end() ? found->second.next_guess : Time{};
}

void RateLimiter::note_wrong_guess(const std::string& origin, Time now) {
  Caller& caller = caller_at(origin);
  if (now - caller.next_guess > std::chrono::minutes(10)) caller.delay = {};
  caller.delay = std::clamp(2 * caller.delay, limits_.first_guess, limits_.longest_guess);
  caller.next_guess = now + caller.delay;
}

bool RateLimiter::may_open_table(const std::string& origin, Time now) {
  return caller_at(origin).openings.take(now);
}

void RateLimiter::forget_some(Time now) {
  constexpr std::size_t most_callers = 100'000;
  const bool is_crowded = callers_.size() >= most_callers;
  std::erase_if(callers_, [&](const auto& entry) {
    const Caller& caller = entry.second;
    return caller.connections == 0 &&
           (is_crowded || now - caller.last_call > std::chrono::hours(1));
  });
  forgets_at_ = (2 * callers_.size()) + 100;
}

}  // namespace ludo
