#include "app/commands/arena_parts.hpp"

#include "session/output.hpp"

namespace ludo {

Result<ArenaPlan> read_match(const MatchArguments& arguments, const Setup& setup) {
  ArenaPlan plan{.setup = setup, .save_folder = arguments.save_games};
  const auto games = read_games(*arguments.games);
  if (!games) return Failed(games.error());
  plan.games = *games;

  const auto threads = read_threads(arguments.threads);
  if (!threads) return Failed(threads.error());
  plan.threads = *threads;

  const auto seed = read_seed_or_fresh(arguments.seed);
  if (!seed) return Failed(seed.error());
  plan.setup.seed = *seed;
  return plan;
}

Result<> end_match(const ArenaPlan& plan, const Standings& standings) {
  if (standings.cut_short) return Failed(*standings.cut_short);
  if (standings.games < plan.games) {
    warn(tr("stopped after {played} of {planned} games", "played"_a = standings.games,
            "planned"_a = plan.games));
  }
  StopSignals::obey();
  return {};
}

}  // namespace ludo
