// Games of Empires in the statistics.
#include "empires/game/summary.hpp"

#include "empires/game/games.hpp"
#include "game/stats/statistics.hpp"

namespace ludo::empires::test {
namespace {

Game finished_game(std::string_view seats, Seed seed = 1) {
  Game game(setup_of(seats, seed));
  play_to_end(game);
  return game;
}

const PlayerRecord& record_of(const Records& records, std::string_view name) {
  const auto found = std::ranges::find(records.players, name, &PlayerRecord::name);
  REQUIRE(found != records.players.end());
  return *found;
}

TEST_CASE("a summary has the winner, the victory, the civilisations and the battles") {
  const Game game = finished_game("human:Ada,raider");
  const Summary summary = summary_of(game, "now");
  const Win win = game.world().win.value();
  CHECK(summary.finished);
  CHECK(summary.rounds == game.world().round);
  CHECK(summary.victory == word_of(win.victory));
  CHECK(summary.seats.at(0).won == (win.colour == red));
  CHECK(summary.seats.at(1).civilisation == word_of(*game.setup().civilisations[yellow]));
  const auto fought = std::ranges::count_if(game.history(), [](const Entry& entry) {
    return entry.report.battle && (entry.colour == red || entry.report.battle->defender.colour);
  });
  CHECK(fought > 0);
  CHECK(summary.seats[0].caught + summary.seats[0].lost == fought);
}

TEST_CASE("Empires has statistics of its own, in which copies of a game count once") {
  const Game won = finished_game("human:Ada,random");
  REQUIRE(won.world().win.value().colour == red);
  Game begun(setup_of("human:Ada,random"));
  play_to_round(begun, 3);
  const Statistics statistics =
      statistics_of({summary_of(won, "2"), summary_of(won, "3"), summary_of(begun, "1"),
                     summary_of(Game(setup_of("human:Ada,random", 2)), "4")});
  CHECK(statistics.overall.players.empty());
  CHECK(statistics.empires.games == 1);
  CHECK(statistics.empires.unfinished == 1);
  CHECK(record_of(statistics.empires, "Ada").victories ==
        std::map<std::string, int>{{std::string(word_of(won.world().win->victory)), 1}});
  CHECK(statistics.empires.civilisations.at(std::string(word_of(*won.setup().civilisations[red])))
            .wins == 1);
}

TEST_CASE("a game that a bot played for the most part is the bot's") {
  for (const int round : {2, 13}) {
    Game game(setup_of("human:Ada,random"));
    play_to_round(game, round);
    game.change_seats(seating("merchant,random"));
    play_to_end(game);
    CHECK(summary_of(game, "now").seats.at(0).name == (round == 2 ? "merchant" : "Ada"));
  }
}

}  // namespace
}  // namespace ludo::empires::test
