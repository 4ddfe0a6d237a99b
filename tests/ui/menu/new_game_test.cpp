#include <fmt/format.h>

#include "rules/presets.hpp"
#include "ui/menu/new_games.hpp"

namespace ludo::test {
namespace {

using enum Colour;

TEST_CASE("one Enter starts the game that was suggested, house rules and all") {
  const Setup last = setup_of("italian pawns=3", "human:Ada,empty,human:Bo,random");
  auto user = User(NewGame(last, {}, Speed::normal));
  CHECK_HAS(user.text(), "House rules  changed");
  const Setup started = request_of<StartGame>(user.send(Key::enter)).setup;
  CHECK((started.variant == last.variant && started.seats == last.seats));
}

TEST_CASE("at 80x24 the list of rules has every preset with its whole sentence") {
  auto user = new_game();
  user.click("◂ classic");
  user.click(place_of(user.grid(), all_presets().back().name) + Point{2, 0});
  for (const Preset& preset : all_presets()) CHECK_HAS(user.text(), preset.summary);
}

TEST_CASE("a short game of two pawns each stands beside the full one, whatever the rules") {
  auto user = new_game("mobile");
  CHECK(user.screen().lengths->short_rolls * 3 < user.screen().lengths->full_rolls * 2);
  CHECK_HAS(user.text(), " min");
  user.click("Short game");
  CHECK(started_by(user).variant.rules == rules_of("mobile pawns=2"));
  CHECK_HAS(user.text(), "House rules  none");
  user.click("◂ mobile");
  CHECK(started_by(user).variant == Variant{"classic", rules_of("classic pawns=2")});
  go_to(user, "Full game");
  CHECK(started_by(user).variant == Variant{});
  CHECK_FALSE(contains(new_game("kids").text(), "Short game"));
  auto own = new_game("classic pawns=3 pawns_to_win=2");
  own.click("Short game");
  own.click("Full game");
  CHECK(started_by(own).variant.rules == rules_of("classic pawns=3 pawns_to_win=2"));
}

TEST_CASE("a seat's list has the people who are not seated, the ladder in its order, and nobody") {
  auto user = new_game("classic", "human:Ada,fox");
  const Game earlier(setup_of("kids", "human:ada,human:Bo"));
  user.screen().family.add_earlier(summary_of({new_header(earlier.setup()), earlier}), "");
  user.click("Fox bot");
  int row = 0;
  for (const char* label :
       {"Bo", "someone new", "Snail", "Duck", "Hare", "Fox", "Owl", "hard bot", "expert", "nobody"})
    CHECK(std::exchange(row, place_of(user.grid(), label).y) < row);
  for (const char* absent : {"Ada", "medium", "easy", "playful"})
    CHECK_FALSE(contains(user.text(), absent));
  user.click("Bo");
  user.click("nobody");
  user.click("someone new");
  user.type(U"dee\n");
  CHECK(started_by(user).seats == read_seats("human:Ada,human:dee,human:Bo", std::nullopt).value());
}

TEST_CASE("a person can be given a head start, which shows on the board and leaves with them") {
  auto user = new_game("classic", "human:Ada,human:Bo");
  user.click("Head start");
  for (const Key key : {Key::down, Key::right, Key::right, Key::enter}) user.send(key);
  CHECK_HAS(user.text(), "Bo has a head start of 2 pawns.");
  CHECK(started_by(user).head_start == PerColour<int>{{0, 0, 2, 0}});
  go_to(user, "◂ Bo");
  user.send(Key::right);
  user.type(U"Cy\n");
  CHECK(started_by(user).head_start == PerColour<int>{});
}

TEST_CASE("a name is typed as it is, whatever its letters would do elsewhere") {
  auto user = new_game();
  user.click("person");
  user.send(Key::enter);
  user.type(U" Qsh李\x01x\x7F ");
  CHECK(user.grid().shows_cursor);
  user.send(Key::enter);
  go_to(user, "Qsh");
  user.type(U"Dropped\x1b");
  CHECK(started_by(user).seats[red].name == "Qsh李");
}

TEST_CASE("a name can be begun without Enter, mended in the middle, and ended with an arrow") {
  auto user = new_game("classic", "human,human,easy");
  user.send(Key::down);
  user.type(U"Joh");
  user.send(Key::left);
  user.type(U"s");
  user.send(Key::down);
  user.type(U"sam\n");
  CHECK(started_by(user).seats == read_seats("human:Josh,human:sam,easy", std::nullopt).value());
}

TEST_CASE("Enter after a name leads to the next person without one, and else stays") {
  auto user = new_game("classic", "human,easy,human:Cy,human");
  user.send(Key::down);
  user.type(U"Ada\nBo\n");
  CHECK(started_by(user).seats ==
        read_seats("human:Ada,easy,human:Cy,human:Bo", std::nullopt).value());
}

TEST_CASE("house rules are not dropped without a word") {
  auto user = new_game("classic pawns=3");
  go_to(user, "Rules");
  user.type(U"\n\n");
  CHECK(started_by(user).variant.rules.pawns == 3);
  user.click("◂ classic");
  CHECK_HAS(user.text(), "The house rules for classic are");
}

TEST_CASE("no line of help is cut at 80x24") {
  auto user = new_game("classic", "human,random,medium,empty");
  for (int row = 0; row < 14; ++row) {
    CHECK_FALSE(contains(user.text(), ".."));
    user.send(Key::down);
  }
}

TEST_CASE("seats, rules and dice are chosen by keys or clicks") {
  auto user = new_game();
  go_to(user, "Green");
  user.send(Key::right);
  user.click("◂ Hare");
  CHECK_HAS(user.text(), "This bot: keeps its");
  user.click("classic");
  user.click("danish");
  user.click("on screen");
  const Setup setup = started_by(user);
  CHECK(setup.seats == read_seats("human,duck,duck,duck", std::nullopt).value());
  CHECK(setup.variant == Variant{"danish", *preset_rules("danish")});
  CHECK(setup.dice == DiceMode::manual);
}

TEST_CASE("a game that can't be played says why, and does not start") {
  auto alone = new_game("classic", "human,empty");
  CHECK_FALSE(requests(alone.send(Key::enter)));
  CHECK_HAS(alone.text(), "Not yet: a game needs at least");
  auto teams = new_game("classic teams=yes", "human,easy");
  CHECK_FALSE(requests(teams.send(Key::enter)));
  CHECK_HAS(teams.text(), "Not yet: teams need all four");
}

}  // namespace
}  // namespace ludo::test
