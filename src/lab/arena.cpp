#include "lab/arena.hpp"

#include "base/files/file.hpp"
#include "game/model/seat_bots.hpp"
#include "lab/arena_game.hpp"
#include "rules/standing.hpp"

namespace ludo {
namespace {

void each_outside_bot(const std::vector<SeatedBot>& players, void (OutsideBot::*action)()) {
  for (const SeatedBot& player : players) {
    if (player.outside != nullptr) (player.outside->*action)();
  }
}

}  // namespace

Result<Standings> run_arena(const ArenaPlan& plan, Roster& roster, const ArenaWatcher& watcher) {
  const Seats& seats = plan.setup.seats;
  if (auto fit = check_bots(roster, seats, plan.setup.variant.rules); !fit)
    return Failed(fit.error());

  // Each thread has bots of its own.
  std::vector<std::vector<SeatedBot>> lineups(threads_for(plan));
  int slot = 0;
  for (const Colour colour : clockwise(taken(seats))) {
    for (auto& players : lineups) players.push_back(bot_for_seat(roster, seats[colour], slot++));
  }
  // Each outside bot holds five file descriptors, so hundreds would pass the usual limit.
  if (!roster.outside_names().empty()) allow_open_files(16'384);
  const auto play = [&](int thread, std::uint64_t index, const std::atomic<bool>& stop) {
    return play_arena_game(plan, lineups[thread], index, stop);
  };
  const auto dismiss = [&](int thread) { each_outside_bot(lineups[thread], &OutsideBot::dismiss); };
  const auto interrupt = [&] {
    for (const auto& players : lineups) each_outside_bot(players, &OutsideBot::interrupt);
  };
  return run_match(plan, {play, dismiss, interrupt}, watcher);
}

}  // namespace ludo
