#include "support/bot_games.hpp"
#include "support/check.hpp"
#include "ui/plain/plain_game.hpp"
#include "ui/screens.hpp"
#include "ui/words/statistics_words.hpp"

namespace ludo::test {
namespace {

using enum Colour;

/// With a 3, move 2 catches Yellow's last pawn, and move 1 is a blunder.
Game game_with_a_catch() {
  Game game(setup_of("kids", "human:Ada,medium", "red=20,40 yellow=49,57 turn=red"));
  feed(game, Rolled{red, Roll{3}});
  return game;
}

bool asks_for_hint(const Effects& effects) {
  return effects.get<Submission>() == Submission{red, TakeHint{}};
}

TEST_CASE("no figure of the coach shows until it is asked for") {
  Viewer viewer(game_with_a_catch(), {.speed = Speed::instant});
  CHECK(!contains(viewer.text(), "%"));
  viewer.press('c');
  const Grid grid = viewer.grid();
  CHECK_HAS(grid.row_text(place_of(grid, "Ada (you)").y), "━━━━");
  CHECK_HAS(grid.row_text(place_of(grid, "Ada (you)").y), "%");
  viewer.press('c');
  CHECK(!contains(viewer.text(), "%"));
}

TEST_CASE("the bars give away no roll that still tumbles") {
  const auto chances_at = [](int pips, std::chrono::milliseconds time) {
    Viewer viewer(Game(game_with_a_catch().setup()), {.chances = true});
    viewer.send(Rolled{red, Roll{pips}});
    viewer.wait(time);
    const Grid grid = viewer.grid();
    return grid.row_text(place_of(grid, "Ada (you)").y);
  };
  CHECK(chances_at(3, 1ms) == chances_at(2, 1ms));
  CHECK(chances_at(3, 5s) != chances_at(2, 5s));
}

TEST_CASE("a hint waits for the table, ranks the moves under their own numbers, and says why") {
  Viewer viewer(game_with_a_catch(), {.speed = Speed::instant});
  CHECK(asks_for_hint(viewer.press('h')));
  CHECK(!contains(viewer.text(), "%"));
  viewer.send(Hinted{red});
  CHECK(place_of(viewer.grid(), "2▌ catch Yellow").y < place_of(viewer.grid(), "1▌ go 3").y);
  CHECK_HAS(viewer.cursor_row(), "2▌ catch Yellow");
  CHECK_HAS(viewer.text(), "Move 2 catches Yellow, who goes back 49 squares");
  viewer.send(Key::down);
  CHECK_HAS(viewer.text(), "A blunder");
  viewer.press('h');
  CHECK_HAS(viewer.text(), "The figure is the chance that Ada wins.");
  viewer.send(Key::escape);
  CHECK((viewer.press('2').get<Submission>() == Submission{red, PickMove{20}}));
  viewer.send(Moved{red, 20});
  CHECK(!contains(viewer.text(), "%"));
}

TEST_CASE("a hint that is refused shows nothing, and one under wild rules is rough") {
  Game game(setup_of("kids capture_goes_home=true", "human,easy,easy",
                     "red=20,40 green=0,0 yellow=49,57 turn=red"));
  feed(game, Rolled{red, Roll{3}});
  Viewer viewer(game, {.speed = Speed::instant});
  viewer.press('h');
  viewer.send(Refusal::not_their_turn);
  CHECK(!contains(viewer.text(), "%"));
  viewer.press('h');
  viewer.send(Hinted{red});
  CHECK_HAS(viewer.text(), "its figures are rough");
}

TEST_CASE("the tutor stops a blunder without giving the answer, and a doubled Enter can't insist") {
  CHECK((Viewer(game_with_a_catch(), {}).press('1').get<Submission>() ==
         Submission{red, PickMove{40}}));
  Viewer viewer(game_with_a_catch(), {.tutor = true});
  viewer.send(Key::up);
  CHECK((viewer.send(Key::enter).get<Submission>() == Submission{red, TakeHint{40}}));
  viewer.send(Hinted{red, 40});
  CHECK_HAS(viewer.text(), "Think again");
  CHECK(!contains(viewer.text(), "%"));
  viewer.wait(200ms);
  CHECK(!viewer.send(Key::enter).get<Submission>());
  viewer.wait(2s);
  CHECK((viewer.send(Key::enter).get<Submission>() == Submission{red, PickMove{40}}));
}

TEST_CASE("risks show for each pawn before a roll, and for each move after it") {
  Viewer viewer(setup_of("classic pawns=2", "human,medium", "red=5,30 yellow=1,57 turn=red"));
  viewer.press('r');
  CHECK_HAS(viewer.text(), "1▌ risk 17% from Yellow");
  viewer.send(Rolled{red, Roll{5}});
  CHECK_HAS(viewer.cursor_row(), "risk 3%");
  CHECK_HAS(viewer.text(), "if it stays: 17% from Yellow");
}

TEST_CASE("plain mode has the hint, the chances, the risks and the tutor") {
  PlainGame plain(game_with_a_catch());
  CHECK_HAS(plain.on_line("chances").text, "Winning chances: Ada ");
  CHECK_HAS(plain.on_line("risks").text, "The risk where move 2 ends: ");
  CHECK_HAS(plain.on_line("tutor").text, "The tutor is on");
  CHECK_HAS(plain.on_line("tutor on").text, "The tutor is on");
  CHECK((plain.on_line("1").submission == Submission{red, TakeHint{40}}));
  CHECK_HAS(plain.on_event(Hinted{red, 40}).text, "Think again");
  CHECK((plain.on_line(" HINT ").submission == Submission{red, TakeHint{}}));
  const std::string hint = plain.on_event(Hinted{red}).text;
  CHECK(hint.find("  2: catch Yellow") < hint.find("  1: go 3 forward"));
  CHECK(hint.ends_with("move> "));
  CHECK((plain.on_line("1").submission == Submission{red, PickMove{40}}));

  CHECK_HAS(PlainGame(Game(game_with_a_catch().setup())).on_line("hint").text, "Roll first");
  const Game opening(setup_of("classic", "human,human"));
  CHECK_HAS(PlainGame(opening).on_line("hint").text, "not yet decided who begins");
}

TEST_CASE("statistics chart a person's skill from game to game") {
  std::vector<Summary> games;
  Setup setup = setup_of("kids", "human:Ada,medium");
  for (setup.seed = 1; setup.seed <= 8; ++setup.seed) {
    const Seats players = setup_of("kids", setup.seed <= 4 ? "random,medium" : "hard,medium").seats;
    const std::string name = std::to_string(setup.seed);
    games.push_back(summary_of({{name, name, setup}, bot_game(setup, players)}));
    // Its position is the usual start.
    games.back().set_up = false;
  }
  const Statistics statistics = statistics_of(games);
  const auto& rated = statistics.overall.players.front().rated_games;
  CHECK(rated.front().skill.rating() < rated.back().skill.rating());
  CHECK(statistics.overall.players.back().rated_games.empty());
  CHECK_HAS(statistics_text(statistics, true), "Ada: skill over 8 games\n  100 ");
  CHECK_HAS(statistics_sentences(statistics), "Skill 100 of 100 in the last 4 games");
}

TEST_CASE("someone who has finished no game is told so, and not of no wins") {
  const Setup setup = setup_of("kids", "human:Ada,medium", "red=1,1 yellow=1,1 turn=red");
  Game game(setup);
  play(game, 2);
  std::vector games{summary_of({{"1", "1", setup}, game})};
  games.front().set_up = false;
  CHECK_HAS(statistics_sentences(statistics_of(games)), "Ada has finished no game yet.\n");
}

}  // namespace
}  // namespace ludo::test
