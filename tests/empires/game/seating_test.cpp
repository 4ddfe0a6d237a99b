#include "empires/game/games.hpp"
#include "game/model/seats.hpp"

namespace ludo::empires::test {
namespace {

std::string seating_error(std::string_view text) {
  return error_of(read_seating(text));
}

TEST_CASE("seats go clockwise from red, and two face each other") {
  const Seats seats = seating("human:Ada,raider,empty,hard");
  CHECK(seats[red] == Seat{Seat::Kind::human, "Ada"});
  CHECK(level_of(seats[green]) == BotLevel::raider);
  CHECK(seats[yellow] == Seat{});
  CHECK(level_of(seats[blue]) == BotLevel::hard);
  CHECK(taken(seating("human,random")) == ColourSet{red, yellow});
}

TEST_CASE("a list of seats may be typed as loosely as Ludo's") {
  for (const std::string_view text :
       {"Human:Ada,MEDIUM", " human : Ada , medium ", "human:Ada,\u00A0medium"}) {
    CAPTURE(text);
    CHECK(read_seating(text) == read_seats(text, std::nullopt).value());
  }
}

TEST_CASE("a person is no bot, whatever the name") {
  CHECK_FALSE(level_of(seating("human:hard,medium")[red]));
}

TEST_CASE("seats that can't play Empires are refused with a cure") {
  CHECK_HAS(seating_error("human,meduim"), R"(unknown seat "meduim"; did you mean "medium")");
  CHECK_HAS(seating_error("human,expert"), R"(unknown seat "expert")");
  CHECK_HAS(seating_error("human,expert"), "raider");
  CHECK_HAS(seating_error("human,hard:my.net"), R"(unknown seat "hard:my.net")");
  CHECK_HAS(seating_error("human,remote"), R"(unknown seat "remote")");
  CHECK_HAS(seating_error("human,,medium"), R"(unknown seat "")");
  CHECK_HAS(seating_error("human"), "give two to four seats");
  CHECK_HAS(seating_error("human,hard,hard,hard,hard"), "give two to four seats");
  CHECK_HAS(seating_error("human,empty,empty"), "a game needs at least two players");
  CHECK_HAS(error_of(check_seating(read_seats("human,easy", std::nullopt).value())),
            R"(Empires has no bot "easy")");
}

TEST_CASE("each of Ludo's bots has its like in Empires, and people keep their seats") {
  const auto like = [](std::string_view text) {
    return seating_like(read_seats(text, std::nullopt, {"mine"}).value());
  };
  CHECK(like("human:expert,easy,empty,expert") == seating("human:expert,medium,empty,hard"));
  CHECK(like("random,hard:my.net,mine,hard") == seating("random,hard,medium,hard"));
  CHECK(like("snail,duck,hare,fox") == seating("random,random,medium,medium"));
  CHECK(like("owl,human") == seating("hard,human"));
}

TEST_CASE("civilisations are read for the seats that are taken, in any spelling, or refused") {
  const ColourSet seated{red, yellow, blue};
  const Civilisations read = read_civilisations(" Rome ,any,\u00A0CHINA", seated).value();
  CHECK(civilisations_text(read, seated) == "rome,any,china");
  CHECK(read[blue] == Civilisation::china);
  CHECK(civilisations_text(read_civilisations("inca", seated).value(), seated) == "inca,any,any");
  CHECK(read_civilisations("", seated) == Civilisations{});
  CHECK_HAS(error_of(read_civilisations("egipt", seated)), R"(did you mean "egypt"?)");
  CHECK_HAS(error_of(read_civilisations("rome,rome", seated)), R"(only one player can be "rome")");
  CHECK_HAS(error_of(read_civilisations("any,any,any,rome", seated)), "more civilisations than");
}

}  // namespace
}  // namespace ludo::empires::test
