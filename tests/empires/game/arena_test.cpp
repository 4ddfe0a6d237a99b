// Matches between bots.
#include "empires/game/arena.hpp"

#include <nlohmann/json.hpp>

#include "base/formats/json.hpp"
#include "empires/game/games.hpp"
#include "support/temp_folder.hpp"

namespace ludo::empires::test {
namespace {

ArenaPlan match_of(std::string_view seats, std::uint64_t games, int threads = 1) {
  return {{.seats = seating(seats), .seed = 7}, games, threads};
}

Result<MatchResults> outcome_of(const ArenaPlan& plan) {
  return run_arena(plan, [](std::uint64_t) { return true; });
}

std::string timeless_json(const ArenaPlan& plan) {
  MatchResults results = outcome_of(plan).value();
  results.standings.seconds = 0;
  return results_json(plan, results);
}

std::vector<std::string> keys_of(const ParsedJson& object) {
  std::vector<std::string> keys;
  for (const auto& member : object.items()) keys.push_back(member.key());
  std::ranges::sort(keys);
  return keys;
}

TEST_CASE("the threads make no difference to a match, but the seed does") {
  ArenaPlan plan = match_of("medium,raider", 18);
  const std::string alone = timeless_json(plan);
  plan.threads = 3;
  CHECK(timeless_json(plan) == alone);
  plan.setup.seed = 8;
  CHECK(parse_json(timeless_json(plan))->at("rolls") != parse_json(alone)->at("rolls"));
}

TEST_CASE("the seats rotate, and the saved games replay to what was counted") {
  const ludo::test::TempFolder folder;
  // Yellow begins, so the order of turns is not that of the seats.
  ArenaPlan plan = match_of("medium,empty,raider,random", 6, 2);
  plan.save_folder = folder / "games";
  const MatchResults results = outcome_of(plan).value();

  const std::array rotation{seating("medium,empty,raider,random"),
                            seating("random,empty,medium,raider"),
                            seating("raider,empty,random,medium")};
  MatchResults seen{.standings = {{{"medium"}, {"raider"}, {"random"}}},
                    .victories = {},
                    .places = {0, 0, 0},
                    .rounds = {}};
  for (std::size_t i = 0; i < plan.games; ++i) {
    const std::string path = folder / ("games/game-" + std::to_string(i + 1) + ".jsonl");
    const Game game = parse(ludo::test::contents_of(path)).value().game;
    CHECK(game.seats() == rotation[i % rotation.size()]);
    ++seen.rounds[game.world().round];
    seen.standings.rolls += std::ranges::count_if(
        game.history(), [](const Entry& entry) { return entry.before.awaits_roll(); });
    const Win win = game.world().win.value();
    ++seen.victories[win.victory];
    ++seen.wins_as[*game.setup().civilisations[win.colour]];
    for (const Colour colour : {red, yellow, blue})
      ++seen.games_as[*game.setup().civilisations[colour]];
    ++seen.places[PerColour<std::size_t>{{2, 0, 0, 1}}[win.colour]];
    ++std::ranges::find(seen.standings.entrants, game.seats()[win.colour].name, &Entrant::name)
          ->wins;
  }
  CHECK(results.standings.games == plan.games);
  CHECK(results.standings.entrants == seen.standings.entrants);
  CHECK(results.standings.rolls == seen.standings.rolls);
  CHECK(results.victories == seen.victories);
  CHECK(results.places == seen.places);
  CHECK(results.games_as == seen.games_as);
  CHECK(results.wins_as == seen.wins_as);
  CHECK(results.rounds == seen.rounds);
}

TEST_CASE("a folder that holds another match is refused, and left as it is") {
  const ludo::test::TempFolder folder;
  const std::string old = folder.write("game-1.jsonl", "old");
  ArenaPlan plan = match_of("medium,medium", 1);
  plan.save_folder = folder.path();
  CHECK_HAS(error_of(outcome_of(plan)), "it has games already");
  CHECK(ludo::test::contents_of(old) == "old");
}

TEST_CASE("a match that is stopped counts the games that were played") {
  std::uint64_t heard = 0;
  const auto watcher = [&](std::uint64_t games) { return (heard = games) == 0; };
  const MatchResults results = run_arena(match_of("medium,medium", 1'000'000), watcher).value();
  CHECK(heard > 0);
  CHECK(results.standings.games < 1'000'000);
  CHECK(results.standings.games >= heard);
  CHECK(results.places[0] + results.places[1] + results.standings.draws == results.standings.games);
}

TEST_CASE("the median of the rounds is the lower of two, and 0 of none") {
  MatchResults results;
  CHECK(results.median_rounds() == 0);
  results.rounds = {{10, 1}, {20, 1}, {90, 2}};
  results.standings.games = 4;
  CHECK(results.median_rounds() == 20);
  ++results.rounds[90];
  ++results.standings.games;
  CHECK(results.median_rounds() == 90);
}

TEST_CASE("the JSON of a match has Ludo's keys, and the rounds, victories and places") {
  const MatchResults results{.standings = {{{"hard", 7}, {"medium", 3}}, 15, 5},
                             .victories = {{1, 2, 3, 4}},
                             .places = {6, 4},
                             .rounds = {{31, 15}}};
  const ParsedJson object = parse_json(results_json(match_of("hard,medium", 15), results)).value();
  CHECK(keys_of(object) == std::vector<std::string>{"civilisations", "draws", "games",
                                                    "median_rounds", "places", "rolls", "seats",
                                                    "seconds", "seed", "victories"});
  CHECK(object.at("seats").at(0).at("wins") == 7);
  CHECK(json_word(object.at("median_rounds")) == "31");
  CHECK(object.at("victories").dump() ==
        R"({"culture":1,"economy":3,"military":4,"none":5,"technology":2})");
  CHECK(object.at("places").dump() == "[6,4]");
}

}  // namespace
}  // namespace ludo::empires::test
