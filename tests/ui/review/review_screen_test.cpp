#include <cmath>

#include <fmt/format.h>

#include "support/bot_games.hpp"
#include "support/check.hpp"
#include "ui/review/review_text.hpp"
#include "ui/screens.hpp"
#include "ui/words/dice_words.hpp"
#include "ui/words/review_words.hpp"

namespace ludo::test {
namespace {

using enum Colour;

struct Reader : User<ReviewScreen> {
  explicit Reader(const Game& game) : User(ReviewScreen(game, false)) {
    while (wait(1ms).has<Wake>()) {
    }
  }
};

/// Ada passes up catching the bot's last pawn, which then wins.
Game thrown_away() {
  Game game(setup_of("kids", "human:Ada,medium", "red=20,40 yellow=49,57 turn=red"));
  play(game, 3, 40);
  play(game, 5);
  play(game, 1, 43);
  play(game, 3);
  return game;
}

TEST_CASE("the end screen and a replay open the review, and a game in play does not") {
  Viewer ended(thrown_away(), {});
  CHECK(request_of<ReviewGame>(ended.click("v review")).game.plays().size() == 4);
  User replay(ReplayScreen(thrown_away(), {}));
  CHECK(request_of<ReviewGame>(replay.press('v')).game.plays().size() == 4);
  CHECK(!requests(choosing().press('v')));
}

TEST_CASE("a game that is not saved warns before it is left for the review") {
  Viewer ended(thrown_away(), {});
  ended.screen().save_error = "the disk is full";
  CHECK(!requests(ended.press('v')));
  CHECK(requests(ended.press('v')));
}

TEST_CASE("a review shows its progress, and can be left meanwhile") {
  User user(ReviewScreen(bot_game(setup_of("kids", "easy,easy")), false));
  user.screen().has_way_back = true;
  CHECK_HAS(user.text(), "Reviewing roll 1 of ");
  CHECK(!requests(user.press('t')));
  CHECK(request_of<GoTo>(user.send(Key::escape)) == GoTo::back);
}

TEST_CASE(
    "the chart is there before the choices are rated, and the worst moves open once they are") {
  User user(ReviewScreen(bot_game(setup_of("kids", "easy,easy")), false));
  user.wait(1ms);
  CHECK_HAS(user.text(), "luck: own rolls");
  CHECK_HAS(user.text(), "rating the choices: 0%");
  user.press('w');
  while (user.wait(1ms).has<Wake>()) {
  }
  CHECK_HAS(user.text(), "Worst moves: 1");
}

TEST_CASE("a long name of the rules is cut to the top row") {
  auto setup = setup_of("kids", "easy,easy", "red=40,57 yellow=49,57 turn=red");
  setup.variant.name = "as-grandmother-played-it-in-the-village";
  Reader reader(bot_game(setup));
  reader.resize(smallest_window);
  CHECK_HAS(reader.grid().row_text(0), " Ludo  rules from as-grandmother-");
}

TEST_CASE("every choice of each player is listed, and opens on the board") {
  Reader reader(thrown_away());
  reader.press('c');
  CHECK_HAS(reader.text(), "choices of Ada");
  for (const char* part : {"round 1", "blunder", "go 3 forward"})
    CHECK_HAS(reader.cursor_row(), part);
  CHECK_HAS(reader.text(), "better: catch Yellow, back pawn");
  reader.resize(smallest_window);
  CHECK_HAS(reader.cursor_row(), "go 3 forward");
  reader.resize(usual_window);
  reader.click("round 2");
  CHECK_HAS(reader.text(), "Choice 2 of 2");
  reader.send(Key::left);
  CHECK_HAS(reader.text(), "Better: Move 2 catches Yellow");
  reader.send(Key::escape);
  CHECK_HAS(reader.cursor_row(), "round 1");
  reader.send(Key::right);
  CHECK_HAS(reader.text(), "This player never had a choice.");
}

TEST_CASE("the figures of a blunder add up, and are those of its hint") {
  Reader reader(thrown_away());
  const Reviewer& reviewer = reader.screen().reviewer;
  const Play& first = reviewer.game().plays().front();
  const Hint hint = reviewer.coach().hint(first.before, first.roll);
  for (const Hint* shown : {static_cast<const Hint*>(nullptr), &hint}) {
    std::vector<int> tenths;
    for (std::string word : wrapped(tell_swing(reviewer, 0, shown), 8)) {
      std::erase_if(word, [](char letter) { return letter < '0' || letter > '9'; });
      if (!word.empty()) tenths.push_back(std::stoi(word));
    }
    REQUIRE(tenths.size() == 4);
    CHECK(tenths[1] - tenths[2] == tenths[3]);
    CHECK(tenths[1] == std::lround(1000 * hint.moves.front().win));
  }
}

TEST_CASE("the smallest window shows what a blunder's move gave away, and not its roll") {
  Reader reader(thrown_away());
  reader.resize(smallest_window);
  reader.send(key_of('p'));
  REQUIRE(reader.screen().play == 0);
  const Play& first = reader.screen().reviewer.game().plays().front();
  const Hint hint = reader.screen().reviewer.coach().hint(first.before, first.roll);
  CHECK_HAS(reader.text(),
            fmt::format("Ada goes from {} to {}.", percent_text(hint.moves.front().win),
                        percent_text(hint.on(*first.move).win)));
}

TEST_CASE("a swing is told of those whom it changes, and in brief of the one changed most") {
  // Blue is out of the race, and its catch helps only Yellow.
  Game game(setup_of("classic", "easy,easy,easy,easy",
                     "red=0,0,0,0 green=44,57,57,57 yellow=52,57,57,57 blue=0,0,0,15 turn=blue"));
  play(game, 3);
  REQUIRE(game.plays().front().move->captures());
  Reader reader(game);
  const Reviewer& reviewer = reader.screen().reviewer;
  const std::string swing = tell_swing(reviewer, 0);
  INFO(swing);
  CHECK(swing.starts_with("Yellow goes from "));
  CHECK_HAS(swing, "and Green goes from ");
  CHECK(swing.find("Blue") == std::string::npos);
  const Hint hint = reviewer.coach().hint(game.plays().front().before, {3});
  CHECK(swing_in_brief(reviewer, 0, hint).find("Blue") == std::string::npos);
}

TEST_CASE("the chart's cursor moves by keys and clicks, and the table follows it") {
  Reader reader(thrown_away());
  CHECK_HAS(reader.text(), "Round 2: Yellow rolls 3 and brings a pawn home!");
  CHECK_HAS(reader.grid().row_text(place_of(reader.grid(), "medium bot").y), "100%");
  reader.send(Key::left);
  CHECK_HAS(reader.text(), "Round 2: Ada rolls 1");
  reader.click(chart_area(reader.screen()).at(6, 1));
  CHECK_HAS(reader.text(), "Round 1: Ada rolls 3");
  reader.send(Key::enter);
  CHECK_HAS(reader.text(), "Roll 1 of 4");
}

TEST_CASE("a worst move is on the board beside the better one, and can be tried with its roll") {
  Reader reader(thrown_away());
  reader.press('w');
  CHECK_HAS(reader.cursor_row(), "2▌ catch Yellow");
  for (const char* part : {"▐Y▌", " × ", "× played", "A blunder", "Better: Move 2 catches Yellow"})
    CHECK_HAS(reader.text(), part);
  const auto again = request_of<Retry>(reader.press('t'));
  CHECK(to_string(again.from.position()) == "red=20,40 yellow=49,57 turn=red");
  CHECK(again.keeps_roll);
  reader.send(Key::escape);
  CHECK(!request_of<Retry>(reader.press('t')).keeps_roll);
}

TEST_CASE("a replay is tried again, or reviewed, from wherever it stands") {
  const Game game = bot_game(setup_of("kids", "easy,easy"));
  User replay(ReplayScreen(game, {.speed = Speed::instant}));
  replay.type(U"lll");
  CHECK((request_of<Retry>(replay.press('t')).from.position() == game.plays()[3].before));
  CHECK(request_of<ReviewGame>(replay.press('v')).plays_seen == 3);
  replay.send(Key::end);
  CHECK(!requests(replay.press('t')));
  CHECK_HAS(replay.text(), "The game is over here.");
}

TEST_CASE("every view fits every window and theme, with teams and rough figures too") {
  Reader reader(
      bot_game(setup_of("kids teams=true capture_goes_home=true", "random,easy,random,easy")));
  for (const Size size : {smallest_window, usual_window, Size{200, 60}}) {
    reader.resize(size);
    for (const auto& [key, shown] : {std::pair(key_of('w'), "Worst moves: 1"),
                                     {key_of('p'), "Turning point 1"},
                                     {key_of('c'), "choices of "},
                                     {Key::escape, "luck"}}) {
      reader.send(key);
      for (const Theme& theme : every_theme()) {
        const std::string text = text_of(reader.grid(theme));
        CHECK_HAS(text, shown);
        CHECK_HAS(text, "rough figures");
        if (theme.ascii) CHECK(!contains(text, "??"));
      }
    }
  }
}

TEST_CASE("a review as text has the chart or its sentences, the ratings and the worst moves") {
  Reader reader(thrown_away());
  const Reviewer& reviewer = reader.screen().reviewer;
  const std::string drawn = review_text(reviewer, ChartStyle::ascii);
  for (const char* part :
       {"100% #", "Luck of own rolls +", "Turning points", "Better: catch Yellow",
        "roll 1 of the game", "Every choice of Ada", "Roll 3, round 2, 1: go 1 forward"})
    CHECK_HAS(drawn, part);
  const std::string heard = review_text(reviewer, ChartStyle::sentences);
  CHECK_HAS(heard, "Round 1: Winning chances: Ada ");
  CHECK(!contains(heard, "#"));
  CHECK_HAS(Reader(Game(setup_of("kids", "human,human"))).text(), "nothing to review");
}

}  // namespace
}  // namespace ludo::test
