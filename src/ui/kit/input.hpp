// What every screen is given.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <variant>

#include "base/error.hpp"
#include "grid/grid.hpp"

namespace ludo {

using Time = std::chrono::steady_clock::time_point;

/// Time has passed.
struct Tick {};

/// The screen is about to be drawn anew: it has come to the top, or its window or its contents have
/// changed. It should only say what it needs next, and leave slow work for a Tick.
struct Shown {};

/// What came of the screen's last request, if the screen is still there.
struct Answer {
  Result<> result;
};

using Input = std::variant<Key, Pick, Tick, Shown, Answer>;

inline bool is_key_or_click(const Input& input) {
  return std::holds_alternative<Key>(input) || std::holds_alternative<Pick>(input);
}

/// The key that the input is, as a command.
inline std::optional<Key> command_in(const Input& input) {
  const auto* key = std::get_if<Key>(&input);
  return key != nullptr ? std::optional(as_command(*key)) : std::nullopt;
}

/// Puts the cause into the message, if the input says that a request has failed.
inline void show_failure(const Input& input, std::string& message) {
  const auto* answer = std::get_if<Answer>(&input);
  if (answer != nullptr && !answer->result) message = answer->result.error().message;
}

}  // namespace ludo
