// A match between bots, on several threads. Each game depends only on the seed and its number, and
// results are counted in that order, so the threads make no difference to them.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "bots/roster.hpp"
#include "game/model/setup.hpp"

namespace ludo {

inline constexpr int most_faulty_games_in_a_row = 10;

struct ArenaPlan {
  Setup setup;  ///< bots alone, as they sit in the first game; the seed is that of the match
  std::uint64_t games = 0;
  int threads = 1;
  std::optional<std::string> save_folder = std::nullopt;
};

struct Entrant {
  std::string name;
  std::uint64_t wins = 0;
  std::uint64_t faults = 0;

  friend bool operator==(const Entrant&, const Entrant&) = default;
};

struct Fault {
  std::uint64_t game;  ///< from 1
  std::string bot;
  std::string cause;
};

struct Standings {
  std::vector<Entrant> entrants;  ///< in the order of the seats
  std::uint64_t games = 0;
  std::uint64_t draws = 0;
  std::uint64_t rolls = 0;
  double seconds = 0;
  std::optional<Fault> first_fault = std::nullopt;
  std::optional<Error> cut_short = std::nullopt;  ///< by faults, or a game that could not be saved
};

/// Hears the number of games played, several times a second. It returns false to stop the match.
using ArenaWatcher = std::function<bool(std::uint64_t games)>;

/// An error means that no game was played.
Result<Standings> run_arena(const ArenaPlan& plan, Roster& roster, const ArenaWatcher& watcher);

}  // namespace ludo
