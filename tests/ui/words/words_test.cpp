#include "base/text/text.hpp"
#include "support/check.hpp"
#include "support/games.hpp"
#include "ui/kit/frame.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/rules_words.hpp"
#include "ui/words/story.hpp"

namespace ludo::test {
namespace {

std::string story_of(const char* rules, const char* position, int pips) {
  Game game(setup_of(rules, "human:Ada,medium", position));
  play(game, pips);
  return tell_play(game, game.plays().back());
}

std::string move_phrase_of(const char* rules, const char* position, int pips) {
  Game game(setup_of(rules, "human:Ada,medium", position));
  feed(game, Rolled{Colour::red, Roll{pips}});
  return move_name(game, listed_moves(game).front()).phrase;
}

TEST_CASE("a lost turn says why") {
  CHECK(story_of("classic", "red=0,0,0,55 yellow=0,0,0,0 turn=red", 4) ==
        "Ada rolls 4 and can't move: needs 2 or less; needs a 6 to come out.");
  CHECK(story_of("classic", "red=0,0,0,13 yellow=0,0,0,0 turn=red sixes=2", 6) ==
        "Ada rolls a third six in a row and loses the turn.");
  CHECK(story_of("danish", "red=0,0,0,57 yellow=0,0,0,0 turn=red", 2) ==
        "Ada rolls 2 and can't move: needs a 6 to come out. Another try.");
  CHECK(story_of("kids", "red=28,57 yellow=4,4 turn=red", 6) ==
        "Ada rolls 6 and can't move: Yellow's blockade is ahead. Another roll!");
}

TEST_CASE("near the small board's home, a lost turn names only the rolls that would do") {
  CHECK_HAS(story_of("german", "red=40,42,43,44 yellow=0,0,0,1 turn=red", 5),
            "can't move: needs a 1.");
  CHECK_HAS(story_of("german", "red=0,40,42,44 yellow=0,0,0,1 turn=red", 5), "needs a 1 or 3;");
}

TEST_CASE("a move's details stop at the last whole sentence that fits") {
  Game game(setup_of("danish", "human,medium", "red=0,0,0,3 yellow=0,0,31,38 turn=red"));
  feed(game, Rolled{Colour::red, Roll{2}});
  CHECK(move_details(game, game.moves().front(), 78) ==
        "A star jump. Yellow goes back 31 squares. Yellow goes back 38 squares.");
}

TEST_CASE("the log tells what a move did") {
  CHECK(story_of("kids", "red=0,28 yellow=0,4 turn=red", 2) == "Ada rolls 2 and catches Yellow!");
  CHECK(story_of("danish", "red=0,0,0,3 yellow=0,0,31,38 turn=red", 2) ==
        "Ada rolls 2 and jumps from star to star. Ada catches Yellow! That is 2 pawns at once.");
  CHECK(story_of("danish", "red=0,0,0,55 yellow=0,0,0,0 turn=red", 3) ==
        "Ada rolls 3 and bounces back.");
}

TEST_CASE("moves are offered in a player's words") {
  CHECK(move_phrase_of("kids", "red=0,0 yellow=0,4 turn=red", 6) == "come out");
  CHECK(move_phrase_of("kids", "red=0,28 yellow=0,4 turn=red", 2) == "catch Yellow");
  CHECK(move_phrase_of("kids", "red=0,5 yellow=0,4 turn=red", 4) == "go 4 forward");
  CHECK(move_phrase_of("mobile", "red=0,0,0,5 yellow=0,0,0,4 turn=red", 4) == "reach safety");
  CHECK(move_phrase_of("kids", "red=0,55 yellow=0,4 turn=red", 2) == "reach home");
}

TEST_CASE("two players of one name are told apart by colour") {
  const Seats seats = setup_of("classic", "human:Sam,human:Sam,human:Blue,easy").seats;
  CHECK(player_name(seats, Colour::green) == "Sam (Green)");
  CHECK(player_name(seats, Colour::yellow) == "Blue (Yellow)");
  CHECK(player_name(seats, Colour::blue) == "Blue");
}

TEST_CASE("the rules of board 68 name its safe squares by their printed numbers") {
  CHECK_HAS(joined(explain_rules(rules_of("parchis")), " "),
            "Squares 5, 12, 17, 22, 29, 34, 39, 46, 51, 56, 63 and 68 are safe");
}

TEST_CASE("text that has too few rows is cut between words") {
  Grid grid({19, 1}, false);
  put_wrapped(grid, {{}, grid.size()}, "earns a move of 20 squares");
  CHECK(grid.row_text(0) == "earns a move of..");
}

TEST_CASE("every option that has an effect changes the rules' explanation") {
  for (const Option& option : all_options()) {
    INFO(option.name);
    const char* base = "classic safe_squares=9 start_out=true must_enter=true";
    if (option.name == "finish_jump") base = "italian";
    if (option.name == "entry_sum") base = "nigerian";
    Rules changed = rules_of(base);
    const bool is_first = option_text(changed, option) == option.words.front();
    REQUIRE(set_option(changed, option, option.words[is_first ? 1 : 0]).has_value());
    CHECK(explain_rules(changed) != explain_rules(rules_of(base)));
  }
}

}  // namespace
}  // namespace ludo::test
