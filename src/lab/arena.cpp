#include "lab/arena.hpp"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <future>
#include <mutex>

#include "base/text/translate.hpp"
#include "game/model/seats.hpp"
#include "lab/arena_game.hpp"
#include "lab/arena_saves.hpp"
#include "rules/standing.hpp"

namespace ludo {
namespace {

/// Hands out the games, and counts their results in order.
class Scorer {
public:
  Scorer(const ArenaPlan& plan, Standings& standings)
      : plan_(plan),
        standings_(standings),
        // It bounds the memory when one game keeps the others waiting.
        waiting_(plan.save_folder ? 8 * plan.threads : 4096) {}

  const std::atomic<bool>& stopped() const { return stopped_; }

  /// Plays games until there are no more.
  void work(const std::vector<Player>& players) {
    std::unique_lock lock(mutex_);
    while (true) {
      room_.wait(lock, [&] { return stopped_ || next_ - standings_.games < waiting_.size(); });
      if (stopped_ || next_ == plan_.games) return;
      const std::uint64_t index = next_++;
      lock.unlock();
      GameResult result = play_arena_game(plan_, players, index, stopped_);
      lock.lock();
      slot_of(index) = std::move(result);
      while (!stopped_ && slot_of(standings_.games)) {
        count(*std::exchange(slot_of(standings_.games), std::nullopt));
      }
      room_.notify_all();
    }
  }

  void stop() {
    const std::scoped_lock lock(mutex_);
    stopped_ = true;
    room_.notify_all();
  }

  std::uint64_t games() {
    const std::scoped_lock lock(mutex_);
    return standings_.games;
  }

private:
  std::optional<GameResult>& slot_of(std::uint64_t index) {
    return waiting_[index % waiting_.size()];
  }

  void count(const GameResult& result) {
    const std::uint64_t number = ++standings_.games;
    standings_.rolls += result.rolls;
    standings_.seconds =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
    if (result.winners.empty()) ++standings_.draws;
    SmallSet<int> winners = result.winners;
    for (const auto& [entrant, cause] : result.faults) {
      winners.erase(entrant);
      ++standings_.entrants[entrant].faults;
      if (!standings_.first_fault) {
        standings_.first_fault = {number, standings_.entrants[entrant].name, cause};
      }
    }
    for (int entrant = 0; entrant < std::ssize(standings_.entrants); ++entrant) {
      if (winners.contains(entrant)) ++standings_.entrants[entrant].wins;
    }

    faulty_in_a_row_ = result.faults.empty() ? 0 : faulty_in_a_row_ + 1;
    if (faulty_in_a_row_ == most_faulty_games_in_a_row) {
      give_up({tr("the match was stopped after {count} faulty games in a row",
                  "count"_a = most_faulty_games_in_a_row),
               Error::Kind::failure});
    }
    if (!plan_.save_folder) return;
    if (const auto saved = save_game(plan_, number, result.save); !saved) give_up(saved.error());
  }

  void give_up(Error error) {
    standings_.cut_short = std::move(error);
    stopped_ = true;
  }

  /// Every roll reads it, so it has a cache line to itself.
  struct alignas(64) Flag : std::atomic<bool> {
    using std::atomic<bool>::operator=;
  };

  Flag stopped_{false};
  const ArenaPlan& plan_;
  Standings& standings_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::mutex mutex_;
  std::condition_variable room_;
  std::vector<std::optional<GameResult>> waiting_;
  std::uint64_t next_ = 0;
  int faulty_in_a_row_ = 0;
};

void each_outside_bot(const std::vector<Player>& players, void (OutsideBot::*action)()) {
  for (const Player& player : players) {
    if (player.outside != nullptr) (player.outside->*action)();
  }
}

/// After an exception, the other threads must not play the whole match.
template <typename Work>
void run_or_stop(Scorer& scorer, const Work& work) {
  try {
    work();
  } catch (...) {
    scorer.stop();
    throw;
  }
}

void play_match(const ArenaPlan& plan, const std::vector<std::vector<Player>>& tables,
                const ArenaWatcher& watcher, Standings& standings) {
  Scorer scorer(plan, standings);
  std::vector<std::future<void>> threads;
  threads.reserve(tables.size());
  const auto play = [&](const std::vector<Player>* players) {
    run_or_stop(scorer, [&] { scorer.work(*players); });
    each_outside_bot(*players, &OutsideBot::dismiss);
  };
  run_or_stop(scorer, [&] {
    for (const auto& players : tables)
      threads.push_back(std::async(std::launch::async, play, &players));
  });
  for (auto& thread : threads) {
    while (thread.wait_for(std::chrono::milliseconds(50)) == std::future_status::timeout) {
      if (!watcher(scorer.games())) scorer.stop();
      if (!scorer.stopped()) continue;
      for (const auto& players : tables) each_outside_bot(players, &OutsideBot::interrupt);
    }
  }
  for (auto& thread : threads) thread.get();
}

}  // namespace

Result<Standings> run_arena(const ArenaPlan& plan, Roster& roster, const ArenaWatcher& watcher) {
  const Seats& seats = plan.setup.seats;
  if (auto fit = check_bots(roster, seats, plan.setup.variant.rules); !fit)
    return Failed(fit.error());
  if (plan.save_folder) {
    if (auto ready = prepare_folder(*plan.save_folder); !ready) return Failed(ready.error());
  }

  Standings standings;
  std::vector<std::vector<Player>> tables(std::min<std::uint64_t>(plan.threads, plan.games));
  int chair = 0;
  for (const Colour colour : clockwise(taken(seats))) {
    standings.entrants.push_back({seats[colour].name});
    for (auto& players : tables) players.push_back(roster.player(seats[colour].name, chair++));
  }
  // Each outside bot holds four, so hundreds would pass the usual limit.
  if (!roster.outside_names().empty()) allow_open_files(16'384);
  play_match(plan, tables, watcher, standings);
  return standings;
}

}  // namespace ludo
