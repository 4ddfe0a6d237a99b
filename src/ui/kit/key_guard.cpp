#include "ui/kit/key_guard.hpp"

#include <algorithm>

namespace ludo {
namespace {

// A held key first repeats after a quarter to two thirds of a second, and then many times a second.
constexpr std::chrono::milliseconds first_repeat(700);
constexpr std::chrono::milliseconds next_repeat(250);

// A key that was on its way when the banner changed was not meant for the new player.
constexpr std::chrono::milliseconds reaction(300);

}  // namespace

void KeyGuard::note(Key key, Time now) {
  advance(now);
  const auto gap = now - last_time_;
  repeat_ = key == last_key_ && gap < (repeat_ ? next_repeat : first_repeat);
  streaming_ = key == last_key_ && gap < faster_than_fingers;
  last_key_ = key;
  last_time_ = now;
  was_pressed_ = opens_at_.has_value();
  if (opens_at_) opens_at_ = now + first_repeat;
}

void KeyGuard::close(Time now) {
  was_pressed_ = false;
  opens_at_ = last_key_ ? std::max(now + reaction, last_time_ + first_repeat) : now + reaction;
}

void KeyGuard::advance(Time now) {
  if (opens_at_ && now >= *opens_at_) opens_at_.reset();
}

}  // namespace ludo
