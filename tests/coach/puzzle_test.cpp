#include <set>

#include "coach/mistake_reader.hpp"
#include "coach/puzzle_queue.hpp"
#include "game/library/solved_puzzles.hpp"
#include "support/check.hpp"
#include "support/games.hpp"
#include "support/temp_folder.hpp"

namespace ludo::test {
namespace {

Puzzle next_of(PuzzleQueue& queue) {
  std::optional<Puzzle> puzzle;
  while (!puzzle && !queue.is_exhausted()) puzzle = queue.step();
  return puzzle.value();
}

/// Red could catch the last pawn of Yellow with a 3, and plays from that progress.
std::vector<Mistake> mistakes_of(std::string_view seats, Progress from,
                                 std::optional<Hinted> help = std::nullopt) {
  Game game(setup_of("kids", seats, "red=20,40 yellow=49,57 turn=red"));
  feed(game, Rolled{Colour::red, Roll{3}});
  if (help) feed(game, *help);
  feed(game, Moved{Colour::red, from});
  return mistakes_in({new_header(game.setup()), game});
}

TEST_CASE("a seed's puzzle has one clearly best move, under its rules and for its players") {
  for (Seed seed = 0; const char* name : {"classic", "kids teams=true", "nigerian"}) {
    INFO(std::string(name));
    const PuzzlePlan plan{{"ours", rules_of(name)}, seed++};
    PuzzleQueue queue(plan);
    PuzzleQueue again(plan);
    const Puzzle puzzle = next_of(queue);
    CHECK((puzzle.game.position() == next_of(again).game.position()));
    CHECK((puzzle.game.rules() == plan.variant.rules));
    CHECK(puzzle.game.position().seated().size() == (seed == 1 ? 2 : 4));
    CHECK(puzzle.hint.runner_up()->loss >= least_mistake);
    CHECK(next_of(queue).seed == plan.seed + 1);
  }
}

TEST_CASE("rules with no choice have no puzzle") {
  PuzzleQueue queue(PuzzlePlan{{"ours", rules_of("kids pawns=1")}});
  while (!queue.is_exhausted()) REQUIRE_FALSE(queue.step());
}

TEST_CASE("a person's own pick is a mistake, but not a bot's, a right one or one after a hint") {
  CHECK(mistakes_of("human:Ada,easy", 40).at(0).person == "Ada");
  CHECK(mistakes_of("human:Ada,easy", 20, Hinted{Colour::red, 40}).at(0).played.from == 40);
  CHECK(mistakes_of("human:Ada,easy", 20).empty());
  CHECK(mistakes_of("human:Ada,easy", 40, Hinted{Colour::red}).empty());
  CHECK(mistakes_of("easy,human:Ada", 40).empty());
}

TEST_CASE("a mistake of under two points becomes a puzzle") {
  Game game(setup_of("classic", "human:Ada,easy,easy,easy",
                     "red=0,4,38,38 green=1,1,11,26 yellow=0,0,0,11 blue=1,1,14,53 turn=red"));
  feed(game, Rolled{Colour::red, Roll{1}});
  feed(game, Moved{Colour::red, Coach(game.rules()).hint(game.position(), {1}).moves[1].move.from});
  const Puzzle puzzle = puzzle_from(mistakes_in({new_header(game.setup()), game}).at(0)).value();
  CHECK(puzzle.hint.runner_up()->loss < 0.02);
}

TEST_CASE("a win that was missed becomes a puzzle") {
  Game game(setup_of("kids pawns_to_win=1", "human:Ada,easy", "red=20,54 yellow=30,56 turn=red"));
  feed(game, Rolled{Colour::red, Roll{3}});
  feed(game, Moved{Colour::red, 20});
  const Puzzle puzzle = puzzle_from(mistakes_in({new_header(game.setup()), game}).at(0)).value();
  CHECK(puzzle.hint.moves.front().win == 1);
}

TEST_CASE("a missed catch is a puzzle, although its bonus can be played in several good ways") {
  Game game(setup_of("parchis", "human:Ada,easy", "red=0,1,4,26 yellow=0,1,7,37 turn=red"));
  feed(game, Rolled{Colour::red, Roll{2}});
  feed(game, Moved{Colour::red, 4});
  Attempt attempt(puzzle_from(mistakes_in({new_header(game.setup()), game}).at(0)).value());
  CHECK(attempt.hint().moves.front().move.captures());
  while (attempt.state() == Attempt::State::open) attempt.play(Move(attempt.hint().moves[0].move));
  CHECK(attempt.state() == Attempt::State::solved);
}

TEST_CASE("a mistake in which the search finds no fault is handed back once, to be noted") {
  Mistake mistake = mistakes_of("human:Ada,easy", 40).at(0);
  mistake.played = puzzle_from(mistake).value().hint.moves.front().move;
  PuzzleQueue queue({.variant = mistake.setup.variant, .has_own = true});
  queue.add_game({mistake}, true);
  CHECK_FALSE(next_of(queue).mistake);
  CHECK(queue.take_unfounded() == std::vector{mistake.key()});
  CHECK(queue.take_unfounded().empty());
}

TEST_CASE("a mistake has one key in every version, for its person in any letter case") {
  CHECK(mistakes_of("human:ADA,easy", 40).at(0).key() == "a1e613fc02b01a5c");
  CHECK(mistakes_of("human:Bo,easy", 40).at(0).key() != "a1e613fc02b01a5c");
}

TEST_CASE("a person gets their own mistakes first, and one that they miss returns after others") {
  PuzzleQueue queue({.variant = {"kids", rules_of("kids")}, .has_own = true});
  CHECK(queue.awaits_games());
  queue.add_game(mistakes_of("human:Ada,easy", 40), false);
  queue.add_game(mistakes_of("human:Bo,easy", 40), true);
  CHECK_FALSE(queue.awaits_games());
  CHECK(queue.people() == std::vector<std::string>{"Ada", "Bo"});
  const Puzzle first = next_of(queue);
  CHECK(first.mistake.value().person == "Ada");
  queue.put_back(first);
  for (int others = 0; others < 3; ++others) CHECK_FALSE(next_of(queue).mistake);
  CHECK(next_of(queue).mistake.value().person == "Ada");
  CHECK(queue.count_own() == 0);
  queue.turn_to("bo");
  CHECK(next_of(queue).mistake.value().person == "Bo");
}

TEST_CASE("new puzzles keep coming, however many are missed") {
  PuzzleQueue queue(PuzzlePlan{{"kids", rules_of("kids")}});
  std::set<Seed> seeds;
  for (int turn = 0; turn < 10; ++turn) {
    const Puzzle puzzle = next_of(queue);
    seeds.insert(puzzle.seed);
    queue.put_back(puzzle);
  }
  CHECK(seeds.size() == 7);
}

TEST_CASE("a hand is right in any order that ends as the best does, and wrong at its first slip") {
  const Setup setup = setup_of("nigerian", "human,easy", "red=0,0,9,30 yellow=0,0,0,42 turn=red");
  const Puzzle puzzle{game_awaiting(setup, {3, 4}),
                      Coach(setup.variant.rules).hint(*setup.position, {3, 4})};
  const auto after = [&](std::initializer_list<std::pair<Progress, int>> moves) {
    Attempt attempt(puzzle);
    for (const auto& [from, step] : moves)
      attempt.play(Move(*attempt.game().find_move(from, step)));
    return attempt;
  };
  CHECK(after({{9, 3}}).state() == Attempt::State::open);
  CHECK(after({{9, 3}, {12, 4}}).state() == Attempt::State::solved);
  CHECK(after({{9, 4}, {13, 3}}).state() == Attempt::State::solved);
  CHECK(after({{30, 4}}).state() == Attempt::State::missed);
  const Attempt slip = after({{9, 3}, {30, 4}});
  CHECK(slip.state() == Attempt::State::missed);
  CHECK(slip.hint().moves.front().move.from == 12);
}

TEST_CASE("a choice that follows a forced step is still asked") {
  const Setup setup = setup_of("parcheesi", "human,easy", "red=0,0,9,30 yellow=0,0,0,45 turn=red");
  const Roll roll{2, 5};
  Attempt attempt(
      {game_awaiting(setup, roll), Coach(setup.variant.rules).hint(*setup.position, roll)});
  attempt.play(Move(attempt.game().moves().front()));
  CHECK(attempt.state() == Attempt::State::open);
  CHECK(attempt.game().has_choice());
}

TEST_CASE("the file of solved puzzles is read however it was last saved") {
  const TempFolder folder;
  const std::string path = folder / "solved-puzzles";
  CHECK(read_solved_puzzles(path).value().empty());
  folder.write("solved-puzzles",
               "\xEF\xBB\xBF"
               "one \r\ntwo");
  REQUIRE(note_solved_puzzle(path, "three"));
  CHECK(read_solved_puzzles(path).value() ==
        std::unordered_set<std::string>{"one", "two", "three"});
  folder.write("solved-puzzles", std::string_view("\xFF\xFEx\0", 4));
  REQUIRE(note_solved_puzzle(path, "y"));
  CHECK(read_solved_puzzles(path).value() == std::unordered_set<std::string>{"x", "y"});
  CHECK_HAS(note_solved_puzzle(path + "/below", "four").error().message, "solved-puzzles");
}

}  // namespace
}  // namespace ludo::test
