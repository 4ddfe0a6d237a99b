#include "app/commands/arena_parts.hpp"
#include "app/output.hpp"
#include "app/progress_bar.hpp"
#include "app/stop_signals.hpp"
#include "base/text/locale.hpp"
#include "base/text/translate.hpp"
#include "empires/game/arena.hpp"
#include "empires/game/seating.hpp"
#include "empires/ui/words/results_words.hpp"

namespace ludo {

Result<> empires_arena_command(ArenaArguments arguments) {
  const auto seats = empires::read_seating(arguments.seats.value_or("medium,medium,medium,medium"));
  if (!seats) return failed_at("--seats", seats.error());
  if (count_people(*seats) > 0)
    return failed_at("--seats", {tr("the arena is for bots alone; people use \"ludo empires\"")});
  if (!arguments.games) arguments.games = "1000";
  const auto plan = read_match(arguments, {.seats = *seats});
  if (!plan) return Failed(plan.error());

  const StopSignals signals;
  const auto results = [&] {
    ProgressBar bar(tr("games"));
    return empires::run_arena(*plan, [&](std::uint64_t games) {
      bar.show(games, plan->games);
      return !StopSignals::arrived();
    });
  }();
  if (!results) return Failed(results.error());
  const auto report = arguments.json ? empires::results_json : empires::results_text;
  return print(report(*plan, *results), !arguments.json && !locale_is_utf8()).and_then([&] {
    return end_match(*plan, results->standings);
  });
}

}  // namespace ludo
