#include "online/server/rate_limiter.hpp"

namespace ludo {

RateLimiter::AddressState& RateLimiter::state_of(const std::string& origin) {
  return addresses_
      .try_emplace(origin,
                   AddressState{TokenBucket(limits_.calls()), TokenBucket(limits_.openings())})
      .first->second;
}

RateLimiter::Verdict RateLimiter::note_call(const std::string& origin, Time now) {
  constexpr int most_busy_connections = 16;
  if (addresses_.size() >= prunes_at_) prune(now);
  AddressState& state = state_of(origin);
  state.last_call = now;
  const int free_slots =
      std::min(limits_.connections - connections_, limits_.per_address - state.connections);
  if (free_slots <= -most_busy_connections) return Verdict::overrun;
  ++connections_;
  ++state.connections;
  return free_slots > 0 && state.calls.take(now) ? Verdict::welcome : Verdict::busy;
}

void RateLimiter::note_gone(const std::string& origin) {
  --connections_;
  --state_of(origin).connections;
}

RateLimiter::Time RateLimiter::next_guess(const std::string& origin) const {
  const auto found = addresses_.find(origin);
  return found != addresses_.end() ? found->second.next_guess : Time{};
}

void RateLimiter::note_wrong_guess(const std::string& origin, Time now) {
  AddressState& state = state_of(origin);
  if (now - state.next_guess > std::chrono::minutes(10)) state.delay = {};
  state.delay = std::clamp(2 * state.delay, limits_.first_guess_delay, limits_.longest_guess_delay);
  state.next_guess = now + state.delay;
}

bool RateLimiter::may_open_table(const std::string& origin, Time now) {
  return state_of(origin).openings.take(now);
}

void RateLimiter::prune(Time now) {
  constexpr std::size_t most_addresses = 100'000;
  const bool is_crowded = addresses_.size() >= most_addresses;
  std::erase_if(addresses_, [&](const auto& entry) {
    const AddressState& state = entry.second;
    return state.connections == 0 && (is_crowded || now - state.last_call > std::chrono::hours(1));
  });
  prunes_at_ = (2 * addresses_.size()) + 100;
}

}  // namespace ludo
