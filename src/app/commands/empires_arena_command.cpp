#include "app/commands/all_commands.hpp"
#include "app/commands/arena_parts.hpp"
#include "app/commands/stop_signals.hpp"
#include "base/text/locale.hpp"
#include "base/text/translate.hpp"
#include "empires/game/arena.hpp"
#include "empires/game/seating.hpp"
#include "empires/ui/words/results_words.hpp"
#include "session/output.hpp"

namespace ludo {
namespace {

Result<> run_empires_arena(MatchArguments arguments) {
  const auto seats = empires::read_seating(arguments.seats.value_or("medium,medium,medium,medium"));
  if (!seats) return failed_at("--seats", seats.error());
  if (count_people(*seats) > 0)
    return failed_at("--seats", {tr("the arena is for bots alone; people use \"ludo empires\"")});
  if (!arguments.games) arguments.games = "1000";
  const auto plan = read_match(arguments, {.seats = *seats});
  if (!plan) return Failed(plan.error());

  const StopSignals signals;
  const auto results = with_progress(
      *plan, [&](const ArenaWatcher& watcher) { return empires::run_arena(*plan, watcher); });
  if (!results) return Failed(results.error());
  const auto report = arguments.json ? empires::results_json : empires::results_text;
  return print(report(*plan, *results), !arguments.json && !locale_is_utf8()).and_then([&] {
    return end_match(*plan, results->standings);
  });
}

}  // namespace

Command empires_arena_command(DisplayArguments& /*display*/) {
  const auto typed = std::make_shared<MatchArguments>();
  Flags flags;
  flags.value(
      "--seats", "A,B[,C[,D]]", typed->seats,
      tr("The bots: random, medium, hard, or the scripts poet, scholar, merchant and raider, which each go for one victory. They move on a seat with each game. The default is four medium."),
      completing_empires_seats({"poet", "scholar", "merchant", "raider"}));
  flags.value("--games", "N", typed->games, tr("How many to play. The default is 1000."));
  flags.value("--seed", "N", typed->seed, tr("Fix the map, the dice and the bots' choices."));
  flags.threads(typed->threads);
  flags.path("--save-games", "DIR", typed->save_games, tr("Keep every game in this folder."));
  flags.flag("--json", typed->json, tr("Print the results as JSON."));
  return {"empires arena", tr("Play a match of Empires between bots."), flags.list,
          [typed] { return run_empires_arena(*typed); }};
}

}  // namespace ludo
