// What a screen asks of the world. A screen is a value with a `window`, which is set for it, and
//   Effects update(Screen&, const Input&, Time now)  and  Grid draw(const Screen&, const Theme&),
// so it needs no terminal, clock, file or event loop to be tested.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "game/saves/practice.hpp"
#include "game/table/online_requests.hpp"
#include "ui/kit/input.hpp"

namespace ludo {

/// What the table of a game of Ludo reports. The screen of that game has a second update() for
/// news. A Refusal answers the screen's last Submission or LobbyRequest.
using GameNews = std::variant<Event, Refusal, OnlineStatus>;

/// When to send the screen a Tick. Without this effect, none is sent.
struct Wake {
  Time at;
};

struct Bell {};
struct Quit {};

struct Submission {
  Colour seat;
  Action action;

  friend bool operator==(const Submission&, const Submission&) = default;
};

/// See GameLink::proceed.
struct Proceed {};

enum class GoTo : std::uint8_t {
  back,
  menu,
  new_game,
  empires,
  host,
  join,
  replays,
  reviews,
  puzzles,
  statistics,
  settings,
  help
};

struct ReviewGame {
  Game game;
  std::size_t plays_seen = 0;  ///< the cursor starts on this play, from 1; with 0, at the end
};

struct ChangeSetting {
  std::string change;  ///< "KEY=VALUE"
};

/// Records that a puzzle from a person's own game is solved, so that it doesn't come back.
struct NoteSolved {
  std::string key;
};

struct SaveRules {
  Variant variant;
};

/// The session chooses the seed.
struct StartGame {
  Setup setup;
};

struct ResumeGame {
  std::string path;
  bool accepts_copy = false;  ///< if another program holds the game, or it belongs to a table
};

struct StartEmpires {
  Seats seats;
  bool explains = false;
  std::string civilisations = {};  ///< as --civilisations takes them
};

struct ResumeEmpires {
  std::string path;
  bool explains = false;
  bool accepts_copy = false;  ///< if another program holds the game
};

struct WatchGame {
  std::string path;
  bool reviews = false;  ///< in place of the replay
};

struct HostTable {
  TablePlan plan;
  std::string server = {};  ///< its address, unless the table is to be on this machine
  bool only_loopback = false;
  std::optional<std::uint16_t> port = std::nullopt;
};

/// The next game of the same table, or of the same players of Empires.
struct Rematch {};

using Effect = std::variant<Wake, Bell, Quit, Submission, Proceed, LobbyRequest, GoTo, ReviewGame,
                            ChangeSetting, NoteSolved, SaveRules, StartGame, Retry, ResumeGame,
                            StartEmpires, ResumeEmpires, WatchGame, HostTable, Invitation, Rematch>;

/// Effects are carried out in order, up to the first request.
struct Effects : std::vector<Effect> {
  using std::vector<Effect>::vector;

  template <class Kind>
  std::optional<Kind> get() const {
    for (const Effect& effect : *this) {
      if (const auto* found = std::get_if<Kind>(&effect)) return *found;
    }
    return std::nullopt;
  }

  template <class Kind>
  bool has() const {
    return get<Kind>().has_value();
  }

  void wake_at(std::optional<Time> time) {
    if (time) emplace_back(Wake{*time});
  }
};

/// A request is for another screen, a game or a file. The screen gets an Answer to it, unless
/// another screen takes its place. A table over the network answers late, so keys may come first.
inline bool is_request(const Effect& effect) {
  return !std::holds_alternative<Wake>(effect) && !std::holds_alternative<Bell>(effect) &&
         !std::holds_alternative<Quit>(effect) && !std::holds_alternative<Submission>(effect) &&
         !std::holds_alternative<Proceed>(effect) && !std::holds_alternative<LobbyRequest>(effect);
}

inline Effects quit_on(std::optional<Key> key) {
  return key == key_of('q') ? Effects{Quit{}} : Effects{};
}

/// What Esc and q do on a menu's screen, unless a field takes them.
inline std::optional<Effects> way_back(const Input& input, bool is_typing = false) {
  const auto key = is_typing ? std::nullopt : command_in(input);
  if (key == Key::escape) return Effects{GoTo::back};
  if (key == key_of('q')) return Effects{Quit{}};
  return std::nullopt;
}

}  // namespace ludo
