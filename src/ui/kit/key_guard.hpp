#pragma once

#include <optional>

#include "ui/kit/input.hpp"

namespace ludo {

/// Only a held key repeats with a shorter gap.
inline constexpr std::chrono::milliseconds faster_than_fingers(110);

/// Tells the keys that someone meant from keys that are held, doubled or left over. A terminal
/// reports no key's release, so this goes by the gaps between keys.
class KeyGuard {
public:
  /// Every key goes here first.
  void note(Key key, Time now);
  /// Whether the last key came too soon after the same key to be a press of its own.
  bool is_repeat() const { return repeat_; }
  /// Whether the last key came as fast as only a held key does.
  bool is_streaming() const { return streaming_; }
  /// The last key has done something, so what follows soon is a repeat, whatever came before.
  void count_as_press() { repeat_ = false; }

  /// The keyboard changes hands: the guard closes until the keys have gone quiet.
  void close(Time now);
  void advance(Time now);
  bool is_closed() const { return opens_at_.has_value(); }
  /// Whether a key has come while the guard was closed, and keeps it so.
  bool is_held_closed() const { return opens_at_ && was_pressed_; }
  std::optional<Time> opens_at() const { return opens_at_; }

private:
  std::optional<Key> last_key_;
  Time last_time_ = {};
  bool repeat_ = false;
  bool streaming_ = false;
  bool was_pressed_ = false;
  std::optional<Time> opens_at_;
};

}  // namespace ludo
