#include "coach/mistake_reader.hpp"
#include "support/check.hpp"
#include "ui/screens.hpp"

namespace ludo::test {
namespace {

/// Ada and Bo have each passed up a catch: move 2 makes it, and move 1 doesn't.
struct Solver : User<PuzzleScreen> {
  Solver() : User(PuzzleScreen({.variant = {"kids", rules_of("kids")}, .has_own = true}, false)) {
    for (const char* seats : {"human:Ada,easy", "human:Bo,easy"}) {
      Game game(setup_of("kids", seats, "red=20,40 yellow=49,57 turn=red"));
      play(game, 3, 40);
      screen().queue.add_game(mistakes_in({new_header(game.setup()), game}), true);
    }
    await_puzzle();
  }

  void await_puzzle() {
    while (wait(1s).has<Wake>()) {
    }
  }
};

TEST_CASE("a puzzle gives nothing away, and a right answer is explained and noted") {
  Solver solver;
  CHECK_HAS(solver.text(), "Find the best move");
  CHECK_HAS(solver.text(), "Ada had this choice on ");
  CHECK(!contains(solver.text(), "%"));
  CHECK(solver.press('2').has<NoteSolved>());
  for (const char* part : {"Right!", "Move 2 catches Yellow", "1 of 1 solved"})
    CHECK_HAS(solver.text(), part);
  CHECK(request_of<Retry>(solver.press('t')).from.roll() == Roll{3});
  solver.send(Key::enter);
  solver.await_puzzle();
  CHECK_HAS(solver.text(), "puzzle 0");
}

TEST_CASE("a wrong answer stands beside the better move, and is not noted as solved") {
  Solver solver;
  CHECK(!requests(solver.click("go 3 forward")));
  for (const char* part : {"Not the best move", "A blunder", "Better: Move 2 catches", "0 of 1"})
    CHECK_HAS(solver.text(), part);
  CHECK(solver.screen().queue.count_own() == 1);
}

TEST_CASE("a held key answers one puzzle, and p turns to another person") {
  Solver solver;
  solver.send(Key::enter);
  solver.wait(30ms);
  solver.send(Key::enter);
  CHECK_HAS(solver.text(), "Right!");
  solver.press('p');
  solver.await_puzzle();
  CHECK_HAS(solver.text(), "a puzzle for Bo");
}

TEST_CASE("a puzzle and its answer fit the smallest window in every theme") {
  Solver solver;
  solver.resize(smallest_window);
  for (const char* shown : {"Find the best", "The answer"}) {
    for (const Theme& theme : every_theme()) CHECK_HAS(text_of(solver.grid(theme)), shown);
    solver.wait(1s);
    solver.press('h');
  }
  CHECK_HAS(solver.text(), "catches Yellow");
}

TEST_CASE("a puzzle's help has no heading for the coach's keys, of which it lists none") {
  Solver solver;
  solver.resize({80, 60});
  solver.press('?');
  CHECK_HAS(solver.text(), "On the board");
  CHECK(!contains(solver.text(), "The coach"));
}

TEST_CASE("rules with no puzzle say so, and can be left") {
  User user(PuzzleScreen({{"ours", rules_of("kids pawns=1")}}, false));
  while (user.wait(1ms).has<Wake>()) {
  }
  CHECK_HAS(user.text(), "there is no puzzle");
  CHECK(request_of<GoTo>(user.send(Key::escape)) == GoTo::back);
}

}  // namespace
}  // namespace ludo::test
