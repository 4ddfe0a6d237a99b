// What the arena commands of both games do alike.
#pragma once

#include "app/cli/arguments.hpp"
#include "app/commands/stop_signals.hpp"
#include "base/text/translate.hpp"
#include "lab/match.hpp"
#include "session/progress_bar.hpp"

namespace ludo {

struct MatchArguments {
  Argument seats;
  Argument games;
  Argument threads;
  Argument seed;
  Argument save_games;
  bool json = false;
};

/// `arguments.games` must be set. The plan's setup is `setup` with the seed added.
Result<ArenaPlan> read_match(const MatchArguments& arguments, const Setup& setup);

/// Calls `play` with a watcher that shows a progress bar, and that stops the match on Ctrl-C.
template <class Play>
auto with_progress(const ArenaPlan& plan, const Play& play) {
  ProgressBar bar(tr("games"));
  return play([&](std::uint64_t games) {
    bar.show(games, plan.games);
    return !StopSignals::arrived();
  });
}

/// After the report: says why a match was short, and obeys a signal that stopped it.
Result<> end_match(const ArenaPlan& plan, const Standings& standings);

}  // namespace ludo
