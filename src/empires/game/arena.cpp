#include "empires/game/arena.hpp"

#include <chrono>

#include "base/parallel.hpp"
#include "empires/game/save_format.hpp"
#include "empires/game/saves.hpp"
#include "lab/arena_report.hpp"
#include "lab/arena_saves.hpp"
#include "rules/standing.hpp"

namespace ludo::empires {
namespace {

struct Outcome {
  std::optional<Win> win;
  int rounds = 0;
  std::uint64_t rolls = 0;
  std::string save = {};
};

/// Each entrant moves on a seat with each game.
Colour colour_of(const ColourList& colours, std::size_t entrant, std::uint64_t game) {
  return colours[(entrant + game) % colours.size()];
}

Outcome play_game(const ArenaPlan& plan, std::uint64_t index) {
  const ColourList colours = clockwise(taken(plan.setup.seats));
  Seats seats;
  for (std::size_t entrant = 0; entrant < colours.size(); ++entrant)
    seats[colour_of(colours, entrant, index)] = plan.setup.seats[colours[entrant]];
  Game game({seats, Dice(plan.setup.seed).game_seed(index)});
  Outcome outcome;
  for (; game.goes_on_alone(); game.go_on()) outcome.rolls += game.world().awaits_roll() ? 1 : 0;
  outcome.win = game.world().win;
  outcome.rounds = game.world().round;
  if (plan.save_folder) outcome.save = header_line(game.setup()) + "\n" + take_news_lines(game);
  return outcome;
}

void count_game(const ArenaPlan& plan, const Outcome& outcome, MatchResults& tally) {
  Standings& standings = tally.standings;
  const ColourList colours = clockwise(taken(plan.setup.seats));
  const Colours order = turn_order(taken(plan.setup.seats));
  const std::uint64_t index = standings.games++;
  standings.rolls += outcome.rolls;
  ++tally.rounds[outcome.rounds];
  ++(outcome.win ? tally.victories[outcome.win->victory] : standings.draws);
  for (std::size_t i = 0; outcome.win && i < colours.size(); ++i) {
    if (colour_of(colours, i, index) == outcome.win->colour) ++standings.entrants[i].wins;
    if (order[i] == outcome.win->colour) ++tally.places[i];
  }
  if (!plan.save_folder) return;
  if (const auto saved = save_game(plan, standings.games, outcome.save); !saved)
    standings.cut_short = saved.error();
}

}  // namespace

int MatchResults::median_rounds() const {
  std::uint64_t seen = 0;
  for (const auto& [round, games] : rounds) {
    seen += games;
    if (2 * seen >= standings.games) return round;
  }
  return 0;
}

Result<MatchResults> run_match(const ArenaPlan& plan, const Onlooker& onlooker) {
  constexpr std::uint64_t games_for_a_thread = 16;
  if (plan.save_folder) {
    if (auto ready = prepare_folder(*plan.save_folder); !ready) return Failed(ready.error());
  }
  MatchResults tally;
  Standings& standings = tally.standings;
  for (const Colour colour : clockwise(taken(plan.setup.seats)))
    standings.entrants.push_back({plan.setup.seats[colour].name});
  tally.places.resize(standings.entrants.size());

  const auto start = std::chrono::steady_clock::now();
  while (standings.games < plan.games && !standings.cut_short && !onlooker.wants_to_stop()) {
    std::vector<std::optional<Outcome>> outcomes(
        std::min(plan.games - standings.games, games_for_a_thread * plan.threads));
    run_on_threads(plan.threads, outcomes.size(), [&](std::size_t i) {
      if (!onlooker.wants_to_stop()) outcomes[i] = play_game(plan, standings.games + i);
    });
    for (std::size_t i = 0; i < outcomes.size() && outcomes[i] && !standings.cut_short; ++i)
      count_game(plan, *outcomes[i], tally);
    onlooker.hear(standings.games);
  }
  standings.seconds =
      std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  return tally;
}

std::string results_json(const ArenaPlan& plan, const MatchResults& tally) {
  Json victories;
  for (const Victory victory : every<Victory>)
    victories.set(word_of(victory), tally.victories[victory]);
  victories.set("none", tally.standings.draws);
  Json object = standings_object(plan, tally.standings);
  object.update({{"median_rounds", tally.median_rounds()},
                 {"victories", victories},
                 {"places", Json::array(tally.places)}});
  return object.dump() + "\n";
}

}  // namespace ludo::empires
