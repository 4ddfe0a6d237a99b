#include "lab/arena.hpp"

#include "game/saves/save_file.hpp"
#include "game/table/table.hpp"
#include "lab/arena_report.hpp"
#include "support/check.hpp"
#include "support/games.hpp"
#include "support/temp_folder.hpp"

namespace ludo::test {
namespace {

Standings standings_of(const ArenaPlan& plan, Roster roster = {}) {
  return run_arena(plan, roster, [](std::uint64_t) { return true; }).value();
}

/// Against `easy`, in the seat of the first.
Standings standings_with(const std::string& command, ArenaPlan plan) {
  plan.setup.seats[Colour::red].name = "mine";
  return standings_of(plan, Roster({{"mine", command}}, {std::chrono::seconds(30)}));
}

TEST_CASE("a match comes out the same on any number of threads, and differs by its seed") {
  ArenaPlan plan{setup_of("kids", "random,medium,hard"), 5000};
  const Standings first = standings_of(plan);
  CHECK(first.games == 5000);
  CHECK(first.entrants[0].wins + first.entrants[1].wins + first.entrants[2].wins == 5000);
  CHECK(first.entrants[0].wins < first.entrants[1].wins);
  CHECK(first.entrants[1].wins < first.entrants[2].wins);
  plan.threads = 7;
  const Standings second = standings_of(plan);
  CHECK((second.entrants == first.entrants && second.rolls == first.rolls));
  ++plan.setup.seed;
  CHECK(standings_of(plan).rolls != first.rolls);
}

TEST_CASE("the seats rotate, so a colour that always wins is shared out") {
  const Standings standings = standings_of(
      {setup_of("classic pawns=1 entry_rolls=1,2,3,4,5,6 overshoot=bounce stacking=none",
                "easy,easy,empty,easy", "red=56 green=0 blue=0 turn=red"),
       3000});
  for (const Entrant& entrant : standings.entrants)
    CHECK(std::abs(static_cast<int>(entrant.wins) - 1000) < 40);
}

TEST_CASE("partners both win, and a deadlock is a draw") {
  const Standings teams =
      standings_of({setup_of("kids teams=true", "medium,random,medium,random"), 50});
  CHECK(teams.entrants[0].wins == teams.entrants[2].wins);
  CHECK(teams.entrants[0].wins + teams.entrants[1].wins == 50);

  const Standings stuck =
      standings_of({setup_of("mobile must_enter=true on_protected=backfire entry_rolls=1,2,3,4,5,6",
                             "easy,easy", "red=0,0,0,27 yellow=0,0,0,27 turn=red"),
                    2});
  CHECK(stuck.draws == 2);
  CHECK(stuck.rolls == 2 * most_rolls);
}

TEST_CASE("a saved game is the one that the table plays from its seed") {
  for (const char* rules : {"classic", "italian"}) {
    const TempFolder folder;
    const ArenaPlan plan{setup_of(rules, "random,hard,medium"), 10, 2, folder / "games"};
    standings_of(plan);
    const Game saved = read_save(folder / "games/game-02.jsonl").value().game;
    CHECK(saved.seat(Colour::green).name == "random");
    CHECK(saved.phase() == Phase::over);

    EventLoop loop;
    Table table(loop, Game(saved.setup()));
    table.listen([&](const Event&) { table.proceed(); });
    table.proceed();
    loop.run();
    CHECK(std::ranges::equal(table.game().history(), saved.history()));

    Roster roster;
    CHECK_HAS(run_arena(plan, roster, {}).error().message, "has games already");
  }
}

TEST_CASE("a match that is stopped has the results of its first games") {
  ArenaPlan plan{setup_of("kids", "random,easy"), 1'000'000'000, 3};
  Roster roster;
  const Standings stopped =
      run_arena(plan, roster, [](std::uint64_t games) { return games < 100; }).value();
  CHECK(stopped.games >= 100);
  plan.games = stopped.games;
  CHECK((standings_of(plan).entrants == stopped.entrants));
}

TEST_CASE("a faulty game is no win, and ten in a row end the match on any number of threads") {
  for (const int threads : {1, 4}) {
    const Standings standings =
        standings_with("echo nonsense", {setup_of("classic", "easy,easy"), 500, threads});
    CHECK(standings.games == 10);
    CHECK((standings.entrants[0] == Entrant{"mine", 0, 10}));
    CHECK(standings.entrants[1].wins < 10);
    CHECK(standings.draws == 0);
    CHECK(
        tell_fault(standings.first_fault.value()) ==
        "the first fault, by mine in game 1: its answer is not JSON (notes go to standard error): nonsense");
    CHECK_HAS(standings.cut_short.value().message, "10 faulty games in a row");
  }
}

TEST_CASE("faults with good games between don't end the match, and are in the saves") {
  const TempFolder folder;
  // It plays the first move as red, and exits as yellow.
  const Standings standings = standings_with(
      R"(while read -r line; do case $line in *'"colour":"yellow","seed"'*) exit;;
         *'"choose"'*) from=${line#*'"from":'}; echo "{\"from\":${from%%,*}}";; esac; done)",
      {setup_of("kids", "easy,easy", "red=3,9 yellow=3,9 turn=red"), 24, 1, folder / "games"});
  CHECK(standings.games == 24);
  CHECK(standings.entrants[0].faults == 12);
  CHECK(standings.first_fault.value().game == 2);
  CHECK_FALSE(standings.cut_short.has_value());
  const Game faulty = read_save(folder / "games/game-02.jsonl").value().game;
  CHECK(faulty.seat(Colour::yellow).name == "medium");
  CHECK(faulty.chosen_seats()[Colour::yellow].name == "mine");
}

TEST_CASE("a bot that exits after each game has the results of one that stays") {
  const auto entrants_with = [](const std::string& at_end, int threads) {
    const std::string command =
        R"(while read -r line; do case $line in *'"end"'*) )" + at_end +
        R"(;; *'"choose"'*) from=${line#*'"from":'}; echo "{\"from\":${from%%,*}}";; esac; done)";
    return standings_with(command, {setup_of("kids", "easy,easy"), 20, threads}).entrants;
  };
  const std::vector<Entrant> staying = entrants_with(":", 1);
  CHECK(staying[0].faults == 0);
  CHECK((entrants_with("exit", 1) == staying));
  CHECK((entrants_with("exit", 3) == staying));
}

TEST_CASE("the interval is Wilson's") {
  // Newcombe, Statistics in Medicine 17 (1998), table II.
  CHECK(share_of(81, 263).low == doctest::Approx(0.2553).epsilon(1e-4));
  CHECK(share_of(81, 263).high == doctest::Approx(0.3662).epsilon(1e-4));
  CHECK(share_of(0, 20).low == 0);
  CHECK(share_of(0, 20).high == doctest::Approx(0.1611).epsilon(1e-4));
  CHECK(share_of(0, 0).high == 1);
}

}  // namespace
}  // namespace ludo::test
