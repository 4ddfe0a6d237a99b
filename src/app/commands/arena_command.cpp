#include "app/cli/arguments.hpp"
#include "app/cli/bot_arguments.hpp"
#include "app/commands/arena_parts.hpp"
#include "app/output.hpp"
#include "app/progress_bar.hpp"
#include "app/stop_signals.hpp"
#include "base/text/locale.hpp"
#include "base/text/translate.hpp"
#include "game/model/seats.hpp"
#include "lab/arena_report.hpp"

namespace ludo {
namespace {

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

}  // namespace

Result<> arena_command(const ArenaArguments& arguments) {
  const auto roster = read_roster(arguments.bots);
  if (!roster) return Failed(roster.error());
  const auto plan = read_arena_plan(arguments, **roster);
  if (!plan) return Failed(plan.error());

  const StopSignals signals;
  const auto standings = [&] {
    ProgressBar bar(tr("games"));
    return run_arena(*plan, **roster, [&](std::uint64_t games) {
      bar.show(games, plan->games);
      return !StopSignals::arrived();
    });
  }();
  if (!standings) return Failed(standings.error());

  const auto report = arguments.json ? standings_json : standings_text;
  if (auto printed = print(report(*plan, *standings), !arguments.json && !locale_is_utf8());
      !printed) {
    return printed;
  }
  if (standings->first_fault) warn(tell_fault(*standings->first_fault));
  check_log(**roster);
  return end_match(*plan, *standings);
}

}  // namespace ludo
