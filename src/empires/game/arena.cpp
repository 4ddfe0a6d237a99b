#include "empires/game/arena.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "empires/game/save_format.hpp"
#include "empires/game/saves.hpp"
#include "lab/arena_report.hpp"
#include "rules/standing.hpp"

namespace ludo::empires {
namespace {

GameResult play_game(const ArenaPlan& plan, std::uint64_t index, MatchResults& results) {
  const ColourList colours = clockwise(taken(plan.setup.seats));
  Seats seats;
  for (std::size_t entrant = 0; entrant < colours.size(); ++entrant)
    seats[colour_of_entrant(colours, entrant, index)] = plan.setup.seats[colours[entrant]];
  Game game({seats, Dice(plan.setup.seed).game_seed(index)});
  GameResult result;
  for (; game.goes_on_alone(); game.go_on()) result.rolls += game.world().awaits_roll() ? 1 : 0;
  if (plan.save_folder) result.save = header_line(game.setup()) + "\n" + take_news_lines(game);

  const std::optional<Win> win = game.world().win;
  for (int entrant = 0; win && entrant < std::ssize(colours); ++entrant) {
    if (colour_of_entrant(colours, entrant, index) == win->colour) result.winners.insert(entrant);
  }
  result.count_more = [&results, win, round = game.world().round, order = turn_order(taken(seats)),
                       civilisations = game.setup().civilisations] {
    ++results.rounds[round];
    for (const Colour colour : order) ++results.games_as[*civilisations[colour]];
    if (!win) return;
    ++results.wins_as[*civilisations[win->colour]];
    ++results.victories[win->victory];
    ++results.places[std::ranges::find(order, win->colour) - order.begin()];
  };
  return result;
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

Result<MatchResults> run_arena(const ArenaPlan& plan, const ArenaWatcher& watcher) {
  MatchResults results;
  results.places.resize(taken(plan.setup.seats).size());
  const auto play = [&](int, std::uint64_t index, const std::atomic<bool>&) {
    return play_game(plan, index, results);
  };
  return run_match(plan, {play}, watcher).map([&](const Standings& standings) {
    results.standings = standings;
    return results;
  });
}

std::string results_json(const ArenaPlan& plan, const MatchResults& results) {
  Json victories;
  for (const Victory victory : every<Victory>)
    victories[word_of(victory)] = results.victories[victory];
  victories["none"] = results.standings.draws;
  Json civilisations;
  for (const Civilisation each : every<Civilisation>)
    civilisations[word_of(each)] = {{"games", results.games_as[each]},
                                    {"wins", results.wins_as[each]}};
  Json object = standings_object(plan, results.standings);
  object.update({{"median_rounds", results.median_rounds()},
                 {"victories", victories},
                 {"places", results.places},
                 {"civilisations", civilisations}});
  return json_text(object) + "\n";
}

}  // namespace ludo::empires
