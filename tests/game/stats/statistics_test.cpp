#include "game/stats/statistics.hpp"

#include <fmt/format.h>

#include "support/check.hpp"
#include "support/games.hpp"

namespace ludo::test {
namespace {

using doctest::Approx;

DiceTally tally_of(std::string_view rolls) {
  DiceTally tally;
  for (const char pips : rolls) tally.add(Roll{pips - '0'});
  return tally;
}

/// Red catches a pawn on the way, and then one of the two wins.
Summary result(int number, const char* seats, Colour winner,
               const char* rules = "kids pawns_to_win=1") {
  Setup setup = setup_of(rules, seats, "red=28,56 yellow=4,56 turn=red");
  setup.seed = number;
  Game game(setup);
  play(game, 2, 28);
  if (winner == Colour::red) play(game, 3);
  play(game, 1, 56);
  Summary summary =
      summary_of({{std::to_string(number), "day " + std::to_string(number), game.setup()}, game});
  // The position stands for a whole game.
  summary.set_up = false;
  return summary;
}

TEST_CASE("a tally is the same however its rolls are split into games") {
  const std::string rolls = "1234561123451266123";
  const DiceTally whole = tally_of(rolls);
  CHECK(whole == DiceTally{{5, 4, 3, 2, 2, 3}, 5, 8, 3});
  for (std::size_t cut = 0; cut <= rolls.size(); ++cut) {
    DiceTally joined = tally_of(rolls.substr(0, cut));
    joined.add(tally_of(rolls.substr(cut)));
    CHECK(joined == whole);
  }
}

TEST_CASE("the chance of a drought is what counting every sequence gives") {
  CHECK(chance_of_drought(10, 10) == Approx(0.1615).epsilon(0.001));
  constexpr int sequences = 6 * 6 * 6 * 6 * 6 * 6;
  std::array<int, 7> at_least{};
  for (int sequence = 0; sequence < sequences; ++sequence) {
    DiceTally tally;
    for (int rest = sequence; tally.rolls() < 6; rest /= 6) tally.add(Roll{1 + (rest % 6)});
    for (int length = 0; length <= tally.longest_drought; ++length) ++at_least[length];
  }
  for (int length = 0; length <= 6; ++length)
    CHECK(chance_of_drought(length, 6) == Approx(1.0 * at_least[length] / sequences));
}

TEST_CASE("fair dice fail the test of counts one time in twenty, and loaded ones at once") {
  int failed = 0;
  for (Seed seed = 0; seed < 2000; ++seed) {
    DiceTally tally;
    for (int index = 0; index < 120; ++index) tally.add(Roll{Dice(seed).roll(index)});
    if (chance_of_counts(tally) < 0.05) ++failed;
  }
  CHECK((failed > 70 && failed < 130));
  CHECK(chance_of_counts({{10, 10, 10, 10, 10, 10}}) == Approx(1));
  CHECK(chance_of_counts({{20, 20, 20, 20, 20, 0}}) < 0.002);
}

TEST_CASE("wins, captures and streaks add up by player, in the order of play") {
  using enum Colour;
  const Statistics statistics = statistics_of({
      result(4, "human:Zoë,easy", red),
      result(1, "human:Zoë,easy", red),
      result(3, "human:Zoë,easy", yellow),
      result(2, "easy,human:ZOË", yellow, "kids pawns_to_win=1 must_capture=yes"),
  });
  const PlayerRecord& person = statistics.overall.players.at(0);
  CHECK(person.name == "Zoë");
  CHECK(std::vector{person.games, person.wins, person.caught, person.lost, person.streak,
                    person.best_streak} == std::vector{4, 3, 3, 1, 1, 2});
  CHECK(person.dice.faces == std::array{3, 3, 0, 0, 0, 0});
  REQUIRE(statistics.by_rules.size() == 2);
  CHECK(statistics.by_rules[0].rules == "kids pawns_to_win=1");
  CHECK(statistics.by_rules[0].players.at(0).wins == 2);
}

TEST_CASE("two rule files of one name have a table each") {
  Setup setup = setup_of("italian pawns=3", "human,easy");
  setup.variant.name = "ours";
  CHECK(summary_of({new_header(setup), Game(setup)}).rules == "ours (italian pawns=3)");
}

TEST_CASE("a copy has its own result but no dice of its own, and a duplicate has neither") {
  const Summary one = result(1, "human,easy", Colour::red);
  Summary copy = one;
  copy.id = "another";
  const Records records =
      statistics_of({one, copy, result(1, "human,easy", Colour::yellow), one}).overall;
  CHECK(records.games == 3);
  CHECK_FALSE(statistics_of({one, copy}).seeds_repeat);
  CHECK(records.players.at(0).dice.rolls() == 2);
}

TEST_CASE("a player's rolls from one seed count once, and a real die's every time") {
  const auto game_of = [](const char* seats, Seed seed, int rounds, DiceMode dice = {}) {
    Setup setup = setup_of("classic", seats, "red=1,0,0,0 yellow=1,0,0,0 turn=red");
    setup.seed = seed;
    setup.dice = dice;
    Game game(setup);
    for (int roll = 0; roll < 2 * rounds; ++roll) play(game, 1);
    return summary_of({new_header(setup), game});
  };
  const Statistics statistics =
      statistics_of({game_of("human:Ada,easy", 7, 2), game_of("human:Ada,easy", 7, 5),
                     game_of("easy,human:Ada", 7, 3), game_of("human:Ada,easy", 8, 1),
                     game_of("human:Bo,easy", 7, 4)});
  std::vector<int> rolls;
  rolls.reserve(statistics.overall.players.size());
  for (const PlayerRecord& player : statistics.overall.players)
    rolls.push_back(player.dice.rolls());
  CHECK(rolls == std::vector{6, 4, 6});
  CHECK(statistics.overall.unfinished == 5);
  CHECK(statistics.seeds_repeat);

  const Statistics typed = statistics_of({game_of("human,easy", 7, 2, DiceMode::manual),
                                          game_of("human,easy", 7, 3, DiceMode::manual)});
  CHECK(typed.overall.players.at(0).real_dice.rolls() == 5);
  CHECK_FALSE(typed.seeds_repeat);
}

TEST_CASE("a game from a set-up position is no result, but its dice count") {
  Game game(setup_of("classic", "human:Ada,expert", "red=56,57,57,57 yellow=0,0,0,0 turn=red"));
  play(game, 1);
  REQUIRE(game.phase() == Phase::over);
  const Records records = statistics_of({summary_of({new_header(game.setup()), game})}).overall;
  CHECK(records.games == 0);
  CHECK(records.players.at(0).wins == 0);
  CHECK(records.players.at(0).dice.rolls() == 1);
}

TEST_CASE("two people at one table are two players, however alike their names") {
  const auto wins = [](std::vector<Summary> games) {
    std::string text;
    for (const PlayerRecord& player : statistics_of(std::move(games)).overall.players)
      text += fmt::format("{} {}/{};", player.name, player.wins, player.games);
    return text;
  };
  CHECK(wins({result(1, "human:Maria,human:maria", Colour::red),
              result(2, "human:maria,human:Maria", Colour::yellow)}) == "Maria 2/2;maria 0/2;");
  CHECK(wins({result(1, "human:Bo,human:Bo", Colour::yellow)}) == "Bo 0/1;Bo (yellow) 1/1;");
  CHECK(wins({result(1, "human,human:Red", Colour::red)}) == "red 1/1;red (yellow) 0/1;");
}

TEST_CASE("a colour's result goes to whoever made most of its rolls") {
  Game game(setup_of("kids", "human:Ada,easy", "red=50,57 yellow=0,0 turn=red"));
  for (const int pips : {2, 2, 2, 2}) play(game, pips);
  feed(game, SeatChanged{Colour::red, {Seat::Kind::human, "Bo"}});
  play(game, 3);
  const SeatSummary winner = summary_of({new_header(game.setup()), game}).seats.front();
  CHECK((winner.won && winner.name == "Ada"));
}

TEST_CASE("both of two dice count, and their droughts are those of fair dice") {
  constexpr int games = 4000;
  int droughts = 0;
  for (Seed seed = 0; seed < games; ++seed) {
    DiceStream dice{Dice(seed)};
    DiceTally tally;
    for (int roll = 0; roll < 10; ++roll) tally.add(next_roll(2, dice));
    REQUIRE((tally.rolls() == 20 && tally.has_pairs));
    droughts += tally.last_drought >= 3 ? 1 : 0;
  }
  CHECK(std::abs((1.0 * droughts / games) - chance_of_drought(3, 3)) < 0.02);
}

}  // namespace
}  // namespace ludo::test
