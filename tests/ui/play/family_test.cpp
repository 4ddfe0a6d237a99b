// What the screens and plain mode make of a family's earlier games, and what the bots say.
#include <set>

#include "support/check.hpp"
#include "ui/plain/plain_game.hpp"
#include "ui/screens.hpp"
#include "ui/words/remarks.hpp"
#include "ui/words/statistics_words.hpp"

namespace ludo::test {
namespace {

using enum Colour;

Family after(const Game& game, int times) {
  Family family;
  for (int time = 0; time < times; ++time) family.add_latest(game);
  return family;
}

TEST_CASE("a game, its result and the new-game screen show the running score") {
  const Setup setup = setup_of("classic pawns=1", "human:Ada,human:Bo");
  const Family family = after(game_won_by(yellow, setup), 2);
  Viewer playing(setup);
  playing.screen().family = family;
  CHECK_HAS(playing.text(), "Wins today: Bo 2, Ada 0");
  User next(NewGame(setup, {}, Speed::normal));
  next.screen().family = family;
  CHECK_HAS(next.text(), "Wins today: Bo 2, Ada 0");
  for (const Size window : {smallest_window, usual_window}) {
    Viewer ended(game_won_by(red, setup), {});
    ended.screen().family = family;
    ended.resize(window);
    CHECK_HAS(ended.text(), "Wins today: Bo 2, Ada 1");
  }
  CHECK_HAS(PlainGame(Game(setup), {}, family).start().text, "Wins today: Bo 2, Ada 0.\n");
  CHECK_HAS(PlainGame(game_won_by(red, setup), {}, family).start().text, "Bo 2, Ada 1.\n");
}

TEST_CASE("after three wins in a row, n plays the next opponent") {
  const Game game = game_won_by(red, setup_of("classic pawns=1", "human:Ada,hare"));
  Viewer viewer(game, {});
  CHECK_FALSE(requests(viewer.press('n')));
  viewer.screen().family = after(game, 2);
  CHECK_HAS(viewer.text(), "3 wins in a row! Ready for Fox?");
  CHECK(request_of<StartGame>(viewer.click("play Fox")).setup.seats[yellow].name == "fox");
  CHECK(request_of<StartGame>(viewer.press('r')).setup.seats[yellow].name == "hare");
  User menu(NewGame(game.setup(), {}, Speed::normal));
  menu.screen().family = after(game, 3);
  menu.click("play Fox");
  CHECK(request_of<StartGame>(menu.send(Key::enter)).setup.seats[yellow].name == "fox");
  CHECK_HAS(PlainGame(game, {}, after(game, 2)).start().text, "Ready for Fox?");
}

TEST_CASE("a person for whom a bot finishes is named, and has their seat in the next game") {
  const Setup setup = setup_of("classic pawns=1", "human:Ada,human:Bo");
  Game game(setup);
  game.apply(SeatChanged{yellow, {Seat::Kind::bot, "fox"}});
  const Game whole = game_won_by(yellow, setup);
  for (const Event& event : whole.history()) game.apply(event);
  Viewer viewer(game, {});
  CHECK_HAS(viewer.text(), "Bo wins!");
  CHECK_HAS(viewer.text(), "The Fox bot finished for Bo.");
  CHECK(request_of<StartGame>(viewer.press('r')).setup.seats == setup.seats);
  CHECK_HAS(PlainGame(game).start().text, "Bo wins!\nThe Fox bot finished for Bo.\nPlace 1: Bo,");
  const Summary summary = summary_of({new_header(setup), game});
  CHECK(players_of(summary) == "Bo and Ada");
  CHECK(outcome_of(summary) == "Bo won");
  CHECK_HAS(summary_text(summary), "A bot played most of it for Bo.");
}

TEST_CASE("the animals' remarks are rare and never repeat, and a setting turns them off") {
  Random random(2);
  std::size_t total = 0;
  int last_words = 0;
  constexpr std::size_t games = 5;
  for (std::size_t number = 0; number < games; ++number) {
    const Game game = random_game(setup_of("mobile", "human,snail,fox,owl"), random);
    PlainGame talking{Game(game.setup())};
    PlainGame quiet(Game(game.setup()), {.remarks = false});
    std::set<std::string> said;
    for (const Event& event : game.history()) {
      CHECK_FALSE(contains(quiet.on_event(event).text, "\""));
      const std::string text = talking.on_event(event).text;
      if (contains(text, "\"")) CHECK(said.insert(text.substr(text.find('"'))).second);
    }
    CHECK(said.size() <= 8);
    last_words += remark_on_result(game) ? 1 : 0;
    total += said.size();
  }
  CHECK(total > games);
  CHECK(last_words > 0);
  CHECK_FALSE(remark_on_result(game_won_by(red, setup_of("classic pawns=1", "human,medium"))));
}

TEST_CASE("the statistics screen grades nobody until it is asked to") {
  Random random(4);
  const Game game = random_game(setup_of("classic", "human:Ada,human:Bo"), random);
  User user(
      statistics_pages({{{"done", ""}, summary_of({new_header(game.setup()), game})}}, false));
  user.resize({80, 60});
  CHECK_FALSE(contains(user.text(), "Ada: skill"));
  user.click("Show each person's skill");
  CHECK_HAS(user.text(), "Ada: skill");
  user.press('g');
  CHECK_FALSE(contains(user.text(), "Ada: skill"));
}

}  // namespace
}  // namespace ludo::test
