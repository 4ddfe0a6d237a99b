#include "lab/match.hpp"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <future>
#include <mutex>

#include "base/text/translate.hpp"
#include "lab/arena_saves.hpp"
#include "rules/standing.hpp"

namespace ludo {
namespace {

/// Hands out the games, and counts their results in order.
class GameQueue {
public:
  GameQueue(const ArenaPlan& plan, Standings& standings)
      : plan_(plan),
        standings_(standings),
        // The size bounds the memory when one game keeps the others waiting.
        waiting_(plan.save_folder ? 8 * plan.threads : 4096) {}

  const std::atomic<bool>& stopped() const { return stopped_; }

  /// Plays games until there are no more.
  void work(int thread, const MatchSteps& steps) {
    std::unique_lock lock(mutex_);
    while (true) {
      slot_freed_.wait(lock,
                       [&] { return stopped_ || next_ - standings_.games < waiting_.size(); });
      if (stopped_ || next_ == plan_.games) return;
      const std::uint64_t index = next_++;
      lock.unlock();
      GameResult result = steps.play(thread, index, stopped_);
      lock.lock();
      slot_of(index) = std::move(result);
      while (!stopped_ && slot_of(standings_.games)) {
        count(*std::exchange(slot_of(standings_.games), std::nullopt));
      }
      slot_freed_.notify_all();
    }
  }

  void stop() {
    const std::scoped_lock lock(mutex_);
    stopped_ = true;
    slot_freed_.notify_all();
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

    if (result.count_more) result.count_more();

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

  /// Every roll reads the stop flag, so the flag has a cache line to itself.
  struct alignas(64) Flag : std::atomic<bool> {
    using std::atomic<bool>::operator=;
  };

  Flag stopped_{false};
  const ArenaPlan& plan_;
  Standings& standings_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::mutex mutex_;
  std::condition_variable slot_freed_;
  std::vector<std::optional<GameResult>> waiting_;
  std::uint64_t next_ = 0;
  int faulty_in_a_row_ = 0;
};

/// After an exception, the other threads must not play the whole match.
template <typename Work>
void run_or_stop(GameQueue& queue, const Work& work) {
  try {
    work();
  } catch (...) {
    queue.stop();
    throw;
  }
}

}  // namespace

Result<Standings> run_match(const ArenaPlan& plan, const MatchSteps& steps,
                            const ArenaWatcher& watcher) {
  if (plan.save_folder) {
    if (auto ready = prepare_folder(*plan.save_folder); !ready) return Failed(ready.error());
  }
  Standings standings;
  for (const Colour colour : clockwise(taken(plan.setup.seats)))
    standings.entrants.push_back({plan.setup.seats[colour].name});

  GameQueue queue(plan, standings);
  const auto play = [&](int thread) {
    run_or_stop(queue, [&] { queue.work(thread, steps); });
    steps.after_last_game(thread);
  };
  std::vector<std::future<void>> threads;
  run_or_stop(queue, [&] {
    for (int thread = 0; thread < threads_for(plan); ++thread)
      threads.push_back(std::async(std::launch::async, play, thread));
    for (auto& thread : threads) {
      while (thread.wait_for(std::chrono::milliseconds(50)) == std::future_status::timeout) {
        if (!watcher(queue.games())) queue.stop();
        if (queue.stopped()) steps.interrupt();
      }
    }
  });
  for (auto& thread : threads) thread.get();
  return standings;
}

}  // namespace ludo
