// Matches between bots.
#include "empires/game/arena.hpp"

#include "base/formats/json.hpp"
#include "empires/game/games.hpp"
#include "support/temp_folder.hpp"

namespace ludo::empires::test {
namespace {

ArenaPlan match_of(std::string_view seats, std::uint64_t games, int threads = 1) {
  return {{.seats = seating(seats), .seed = 7}, games, threads};
}

Result<MatchResults> outcome_of(const ArenaPlan& plan) {
  return run_match(plan);
}

std::string timeless_json(const ArenaPlan& plan) {
  MatchResults tally = outcome_of(plan).value();
  tally.standings.seconds = 0;
  return results_json(plan, tally);
}

std::vector<std::string> keys_of(const Json& object) {
  std::vector<std::string> keys;
  for (const auto& member : object.members()) keys.push_back(member.key);
  std::ranges::sort(keys);
  return keys;
}

TEST_CASE("the threads make no difference to a match, but the seed does") {
  // One thread takes these games in two batches.
  ArenaPlan plan = match_of("medium,raider", 18);
  const std::string alone = timeless_json(plan);
  plan.threads = 3;
  CHECK(timeless_json(plan) == alone);
  plan.setup.seed = 8;
  CHECK(Json::parse(timeless_json(plan))->at("rolls").word() !=
        Json::parse(alone)->at("rolls").word());
}

TEST_CASE("the seats rotate, and the saved games replay to what was counted") {
  const ludo::test::TempFolder folder;
  // Yellow begins, so the order of turns is not that of the seats.
  ArenaPlan plan = match_of("medium,empty,raider,random", 6, 2);
  plan.save_folder = folder / "games";
  const MatchResults tally = outcome_of(plan).value();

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
    ++seen.places[PerColour<std::size_t>{{2, 0, 0, 1}}[win.colour]];
    ++std::ranges::find(seen.standings.entrants, game.seats()[win.colour].name, &Entrant::name)
          ->wins;
  }
  CHECK(tally.standings.games == plan.games);
  CHECK(tally.standings.entrants == seen.standings.entrants);
  CHECK(tally.standings.rolls == seen.standings.rolls);
  CHECK(tally.victories == seen.victories);
  CHECK(tally.places == seen.places);
  CHECK(tally.rounds == seen.rounds);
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
  int asked = 0;
  std::uint64_t heard = 0;
  const Onlooker onlooker{[&](std::uint64_t games) { heard = games; }, [&] { return ++asked > 4; }};
  const MatchResults tally = run_match(match_of("medium,medium", 1000), onlooker).value();
  CHECK(heard > 0);
  CHECK(heard <= 4);
  CHECK(tally.standings.games == heard);
  CHECK(tally.places[0] + tally.places[1] + tally.standings.draws == heard);
}

TEST_CASE("the median of the rounds is the lower of two, and 0 of none") {
  MatchResults tally;
  CHECK(tally.median_rounds() == 0);
  tally.rounds = {{10, 1}, {20, 1}, {90, 2}};
  tally.standings.games = 4;
  CHECK(tally.median_rounds() == 20);
  ++tally.rounds[90];
  ++tally.standings.games;
  CHECK(tally.median_rounds() == 90);
}

TEST_CASE("the JSON of a match has Ludo's keys, and the rounds, victories and places") {
  const MatchResults tally{.standings = {{{"hard", 7}, {"medium", 3}}, 15, 5},
                           .victories = {{1, 2, 3, 4}},
                           .places = {6, 4},
                           .rounds = {{31, 15}}};
  const Json object = Json::parse(results_json(match_of("hard,medium", 15), tally)).value();
  CHECK(keys_of(object) == std::vector<std::string>{"draws", "games", "median_rounds", "places",
                                                    "rolls", "seats", "seconds", "seed",
                                                    "victories"});
  CHECK(object.at("seats").items().at(0).at("wins").word() == "7");
  CHECK(object.at("median_rounds").word() == "31");
  CHECK(object.at("victories").dump() ==
        R"({"culture":1,"economy":3,"military":4,"none":5,"technology":2})");
  CHECK(object.at("places").dump() == "[6,4]");
}

}  // namespace
}  // namespace ludo::empires::test
