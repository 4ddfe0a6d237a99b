// What goes into a screen and what comes out. A screen is a value with two functions,
//   Effects update(Screen&, const Input&, Time now)  and  Grid draw(const Screen&, const Theme&),
// so it needs no terminal, clock or event loop to be tested.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <variant>

#include "game/event.hpp"
#include "grid/grid.hpp"
#include "grid/key.hpp"

namespace ludo {

using Time = std::chrono::steady_clock::time_point;

struct Resized {
  Size size;
};

/// Time has passed.
struct Tick {};

/// See GameLink::save_trouble.
struct SaveState {
  std::optional<std::string> trouble;
};

/// A Refusal answers the screen's last submission.
using Input = std::variant<Key, Resized, Tick, Event, Refusal, SaveState>;

struct Submission {
  Colour seat;
  Action action;

  friend bool operator==(const Submission&, const Submission&) = default;
};

/// What a screen asks of the world after an input.
struct Effects {
  std::optional<Submission> submit = std::nullopt;
  bool proceed = false;                     ///< see GameLink::proceed
  std::optional<Time> wake = std::nullopt;  ///< when to send a Tick; it replaces any earlier wish
  bool quit = false;
};

}  // namespace ludo
