#include "support/check.hpp"
#include "support/games.hpp"

namespace ludo::test {
namespace {

using enum Colour;

TEST_CASE("two seats are red and yellow, and three leave blue empty") {
  CHECK(taken(setup_of("classic", "human,easy").seats) == ColourSet{red, yellow});
  CHECK(taken(setup_of("classic", "human,easy,easy").seats) == ColourSet{red, green, yellow});
  CHECK(taken(setup_of("classic", "empty,human,empty,easy").seats) == ColourSet{green, blue});
}

TEST_CASE("a short list takes the colours of a position") {
  CHECK(taken(setup_of("kids", "human,easy", "green=0,0 blue=0,0 turn=blue").seats) ==
        ColourSet{green, blue});
}

TEST_CASE("seats ignore case and stray spaces, and a name keeps its own") {
  const Seats seats = setup_of("classic", " HUMAN : Ada L:ovelace , Medium").seats;
  CHECK(seats[red] == Seat{Seat::Kind::human, "Ada L:ovelace"});
  CHECK(seats[yellow] == Seat{Seat::Kind::bot, "medium"});
}

TEST_CASE("seats must suit the rules and the position") {
  CHECK_HAS(check_seats(setup_of("classic", "human,empty")).error().message, "at least two");
  CHECK_HAS(check_seats(setup_of("classic teams=yes", "human,easy")).error().message, "all four");
  CHECK_HAS(
      check_seats(setup_of("kids", "human,easy,easy", "red=0,0 blue=0,0 turn=red")).error().message,
      "the seats are red, green and yellow, but the position has red and blue");
}

}  // namespace
}  // namespace ludo::test
