// A match of Ludo or Empires between bots, on several threads. Each game depends only on the seed
// and its number, and results are counted in that order, so the threads make no difference.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"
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

/// Entrants are known by their place in the list of seats.
struct GameResult {
  struct BotFault {
    int entrant;
    std::string cause;
  };

  SmallSet<int> winners = {};
  std::size_t rolls = 0;
  std::vector<BotFault> faults = {};
  std::string save = {};  ///< the file's text, if games are saved
  /// Adds what only Ludo or only Empires counts. It is called in the order of the games.
  std::function<void()> count_more = {};
};

/// What a match does on its threads, which are numbered from 0.
struct MatchSteps {
  /// Plays game number `index`, from 0. Once `stop` is set, it may return early with any result.
  std::function<GameResult(int thread, std::uint64_t index, const std::atomic<bool>& stop)> play;
  std::function<void(int thread)> after_last_game = [](int) {};
  /// Called again and again once the match is stopped, until every thread has ended.
  std::function<void()> interrupt = [] {};
};

inline int threads_for(const ArenaPlan& plan) {
  return static_cast<int>(std::min<std::uint64_t>(plan.threads, plan.games));
}

/// An entrant's colour in game number `index`. Every entrant moves on a seat with each game.
inline Colour colour_of_entrant(const ColourList& colours, std::size_t entrant,
                                std::uint64_t index) {
  return colours[(entrant + index) % colours.size()];
}

/// An error means that no game was played.
Result<Standings> run_match(const ArenaPlan& plan, const MatchSteps& steps,
                            const ArenaWatcher& watcher);

}  // namespace ludo
