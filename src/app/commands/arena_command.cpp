#include "app/commands/all_commands.hpp"
#include "app/commands/arena_parts.hpp"
#include "app/commands/stop_signals.hpp"
#include "base/text/locale.hpp"
#include "base/text/translate.hpp"
#include "game/model/seats.hpp"
#include "lab/arena.hpp"
#include "lab/arena_report.hpp"
#include "session/closing_words.hpp"
#include "session/output.hpp"

namespace ludo {
namespace {

struct ArenaArguments : MatchArguments {
  RulesArguments rules;
  BotArguments bots;
  Argument position;
};

Result<ArenaPlan> read_arena_plan(const ArenaArguments& arguments, const Roster& roster) {
  if (!arguments.seats || !arguments.games) {
    return bad_input(tr("arena needs --seats and --games, as in --seats hard,medium --games 1000"));
  }
  const auto start = read_start(read_variant(arguments.rules), arguments.position);
  if (!start) return Failed(start.error());
  Setup setup = *start;

  const auto seats = read_seats(*arguments.seats, setup.position, roster.outside_names());
  if (!seats) return failed_at("--seats", seats.error());
  setup.seats = *seats;
  if (count_people(*seats) > 0) {
    return failed_at("--seats", {tr("the arena is for bots alone; people use \"ludo play\"")});
  }
  if (const auto fit = check_seats(setup); !fit) return failed_at("--seats", fit.error());

  return read_match(arguments, setup);
}

Result<> run_ludo_arena(const ArenaArguments& arguments) {
  const auto roster = read_roster(arguments.bots);
  if (!roster) return Failed(roster.error());
  const auto plan = read_arena_plan(arguments, **roster);
  if (!plan) return Failed(plan.error());

  const StopSignals signals;
  const auto standings = with_progress(
      *plan, [&](const ArenaWatcher& watcher) { return run_arena(*plan, **roster, watcher); });
  if (!standings) return Failed(standings.error());

  const auto report = arguments.json ? standings_json : standings_text;
  if (auto printed = print(report(*plan, *standings), !arguments.json && !locale_is_utf8());
      !printed) {
    return printed;
  }
  if (standings->first_fault) warn(tell_fault(*standings->first_fault));
  report_log_error(**roster);
  return end_match(*plan, *standings);
}

}  // namespace

Command arena_command(DisplayArguments& /*display*/) {
  const auto typed = std::make_shared<ArenaArguments>();
  Flags flags;
  flags.value(
      "--seats", "A,B[,C[,D]]", typed->seats,
      tr("The bots, such as hard,medium or hard:ours.net,hard. They move on a seat with each game."),
      completing_seats({}));
  flags.value("--games", "N", typed->games, tr("How many to play."));
  flags.rules(typed->rules);
  flags.seed(typed->seed);
  flags.position(typed->position);
  flags.threads(typed->threads);
  flags.path("--save-games", "DIR", typed->save_games,
             tr("Keep every game in this folder, for replays."));
  flags.flag("--json", typed->json, tr("Print the results as JSON."));
  flags.bots(typed->bots);
  return {"arena", tr("Play a match between bots."), flags.list,
          [typed] { return run_ludo_arena(*typed); }};
}

}  // namespace ludo
