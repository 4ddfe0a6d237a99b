// What goes into a screen and what comes out. A screen is a value with two functions,
//   Effects update(Screen&, const Input&, Time now)  and  Grid draw(const Screen&, const Theme&),
// so it needs no terminal, clock, file or event loop to be tested.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "base/error.hpp"
#include "game/saves/practice.hpp"
#include "game/table/online_status.hpp"
#include "grid/grid.hpp"
#include "grid/key.hpp"

namespace ludo {

using Time = std::chrono::steady_clock::time_point;

/// It is also a screen's first input.
struct Resized {
  Size size;
};

/// Time has passed.
struct Tick {};

/// See GameLink::save_trouble.
struct SaveState {
  std::optional<std::string> trouble;
};

/// What came of the screen's last request, if the screen is still there.
struct Answer {
  Result<> result;
};

/// A Refusal answers the screen's last submission or wish.
using Input =
    std::variant<Key, Pick, Resized, Tick, Event, Refusal, SaveState, Answer, OnlineStatus>;

/// The key that the input is, as a command.
inline std::optional<Key> command_in(const Input& input) {
  const auto* key = std::get_if<Key>(&input);
  return key != nullptr ? std::optional(as_command(*key)) : std::nullopt;
}

struct Submission {
  Colour seat;
  Action action;

  friend bool operator==(const Submission&, const Submission&) = default;
};

enum class GoTo : std::uint8_t {
  back,
  menu,
  new_game,
  empires,
  host,
  join,
  games,
  statistics,
  settings,
  help
};

/// The seed is for whoever starts it to choose.
struct StartGame {
  Setup setup;
};

struct ReviewGame {
  Game game;
  std::size_t rolls_seen = 0;  ///< where its cursor starts; with none, at the end
};

struct ResumeGame {
  std::string path;
};

struct WatchGame {
  std::string path;
};

struct ChangeSetting {
  std::string change;  ///< "KEY=VALUE"
};

struct SaveRules {
  Variant variant;
};

struct HostTable {
  TablePlan plan;
  std::string server = {};  ///< its address, unless the table is to be on this machine
  bool only_loopback = false;
};

/// The next game of the same table.
struct Rematch {};

/// What takes another screen, a file or the network.
using Request =
    std::variant<GoTo, StartGame, ResumeGame, WatchGame, ReviewGame, Retry, ChangeSetting,
                 SaveRules, HostTable, Invitation, LobbyRequest, Rematch>;

/// What a screen asks of the world after an input.
struct Effects {
  std::optional<Submission> submit = std::nullopt;
  bool proceed = false;                     ///< see GameLink::proceed
  std::optional<Time> wake = std::nullopt;  ///< when to send a Tick; it replaces any earlier wish
  std::optional<Request> request = std::nullopt;
  bool bell = false;
  bool quit = false;
};

}  // namespace ludo
