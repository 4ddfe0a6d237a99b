#include "online/server/turn_timer.hpp"

#include <algorithm>

namespace ludo {

void TurnTimer::run(bool runs) {
  using namespace std::chrono_literals;
  if (runs == expires_at_.has_value() || limit_ == 0s) return;
  if (runs) {
    expires_at_ = Clock::now() + left_;
    wait(std::min(std::chrono::ceil<std::chrono::seconds>(left_), std::clamp(limit_ / 2, 1s, 10s)));
    return;
  }
  left_ = std::max(*std::exchange(expires_at_, std::nullopt) - Clock::now(), Clock::duration());
  timer_.cancel();
  if (std::exchange(is_counting_, false)) handlers_.on_count(0);
}

void TurnTimer::reset() {
  run(false);
  left_ = limit_;
}

void TurnTimer::wait(std::chrono::seconds left_then) {
  timer_.set(*expires_at_ - left_then, [this, left_then] { count(left_then); });
}

void TurnTimer::count(std::chrono::seconds left) {
  if (left.count() == 0) {
    reset();
    handlers_.on_expiry();
    return;
  }
  is_counting_ = true;
  wait(left - std::chrono::seconds(1));
  handlers_.on_count(static_cast<int>(left.count()));
}

}  // namespace ludo
