#include "game/stats/family.hpp"

#include "support/check.hpp"
#include "support/games.hpp"

namespace ludo::test {
namespace {

using enum Colour;
using Names = std::vector<std::string>;

Seats seats_of(const char* seats) {
  return read_seats(seats, std::nullopt).value();
}

/// Games are added from the latest back.
struct Evening {
  Family family{"day 2"};
  int games = 0;

  Summary summary(const Game& game) {
    return summary_of({{std::to_string(++games), "day 1", game.setup()}, game});
  }
  void add(const char* seats, Colour winner, int times = 1, const char* played = "day 2") {
    const Game game = game_won_by(winner, setup_of("classic pawns=1", seats));
    for (int time = 0; time < times; ++time) family.add_earlier(summary(game), played);
  }
};

TEST_CASE_FIXTURE(Evening, "people are remembered by name, the latest first, and once") {
  add("human:Bo,human,fox", red);
  add("human:Ada,human:BO,human:Ada", red);
  CHECK(family.people() == Names{"Bo", "Ada"});
}

TEST_CASE_FIXTURE(Evening, "people keep their score whatever their colours and the bots") {
  add("human:Ada,human:Bo", red, 2);
  add("human:bo,fox,human:Ada", red);
  add("human:Bo,fox,human:Ada", green);
  add("human:Ada,human:Bo", yellow, 5, "day 1");
  add("human:Ada,human:Cy", red);
  const Seats seats = seats_of("human:Ada,human:Bo,fox");
  CHECK(family.score(seats, true).games == 4);
  CHECK(family.score(seats, true).wins == PerColour<int>{{2, 1, 1, 0}});
  CHECK(family.score(seats, false).wins == PerColour<int>{{2, 6, 1, 0}});
}

TEST_CASE_FIXTURE(Evening, "two people whose names differ only in case have a score each") {
  add("human:Ada,human:ada", yellow);
  CHECK(family.score(seats_of("human:ada,human:Ada"), false).wins == PerColour<int>{{1, 0, 0, 0}});
}

TEST_CASE_FIXTURE(Evening, "a bot that is at the table already is not named as the next") {
  add("human,snail,duck,hare", green, 5);
  const NextOpponents next = family.next_opponents(seats_of("human,snail,duck,hare")).value();
  CHECK((next.seats == seats_of("human,snail,snail,duck") && !next.newcomer));
}

TEST_CASE_FIXTURE(Evening, "one person has a score against each opponent") {
  add("human:Ada,fox", red);
  add("human:Ada,owl", yellow);
  CHECK(family.score(seats_of("human:Ada,fox"), false).wins == PerColour<int>{{1, 0, 0, 0}});
}

TEST_CASE_FIXTURE(Evening,
                  "a copy of a save, an unfinished game and a set-up position don't count") {
  const Setup setup = setup_of("classic pawns=1", "human:Ada,fox");
  const Summary won = summary(game_won_by(red, setup));
  const Game set_up =
      game_won_by(red, setup_of("kids", "human:Ada,fox", "red=56,57 yellow=0,0 turn=red"));
  for (const Summary& game : {won, won, summary(Game(setup)), summary(set_up)})
    family.add_earlier(game, "day 2");
  family.add_latest(set_up);
  CHECK(family.score(setup.seats, false).games == 1);
  family.add_latest(game_won_by(yellow, setup));
  CHECK(family.score(setup.seats, true).wins == PerColour<int>{{1, 0, 1, 0}});
}

TEST_CASE_FIXTURE(Evening, "three wins in a row suggest the next bots up") {
  const auto* seats = "human,duck,expert,hare";
  add(seats, red, 2);
  CHECK_FALSE(family.next_opponents(seats_of(seats)));
  add(seats, red);
  add(seats, green);
  const NextOpponents next = family.next_opponents(seats_of(seats)).value();
  CHECK((next.is_up && next.in_a_row == 3 && next.newcomer == blue));
  CHECK(next.seats == seats_of("human,hare,expert,fox"));
}

TEST_CASE_FIXTURE(Evening,
                  "losses suggest the next bots down, and it takes more against more bots") {
  add("human,fox", yellow, 3);
  CHECK(family.next_opponents(seats_of("human,fox"))->seats == seats_of("human,hare"));
  add("human,fox,fox,fox", yellow, 4);
  CHECK_FALSE(family.next_opponents(seats_of("human,fox,fox,fox")));
  add("human,fox,fox,fox", green);
  CHECK_FALSE(family.next_opponents(seats_of("human,fox,fox,fox"))->is_up);
}

TEST_CASE_FIXTURE(Evening, "nothing is suggested beyond the ladder's ends, or for a yardstick") {
  add("human,snail", yellow, 3);
  add("human,expert", red, 3);
  add("human,medium", red, 3);
  for (const char* seats : {"human,snail", "human,expert", "human,medium"})
    CHECK_FALSE(family.next_opponents(seats_of(seats)));
}

}  // namespace
}  // namespace ludo::test
