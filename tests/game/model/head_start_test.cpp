#include "game/model/head_start.hpp"

#include "game/stats/statistics.hpp"
#include "rules/presets.hpp"
#include "support/check.hpp"
#include "support/games.hpp"

namespace ludo::test {
namespace {

using enum Colour;

Setup with_head_start(std::string_view rules, const char* head_start) {
  Setup setup = setup_of(rules, "human:Ada,human:Bo");
  setup.head_start = read_head_start(head_start, setup).value();
  return setup;
}

TEST_CASE("a head start is pawns in a row from the start square, and the opening is as ever") {
  const Game game(with_head_start("classic", "bo=2"));
  CHECK(to_string(game.position()) == "red=0,0,0,0 yellow=0,0,1,2 turn=red");
  CHECK(game.phase() == Phase::opening);
  CHECK(to_string(Game(with_head_start("german", "red")).position()) ==
        "red=0,0,1,2 yellow=0,0,0,1 turn=red");
}

TEST_CASE("the longest head start is a valid position under every preset") {
  for (const Preset& preset : all_presets()) {
    Setup setup = setup_of(preset.name, "human,human,human,human");
    setup.head_start.values.fill(longest_head_start(preset.rules));
    CHECK(parse_position(preset.rules, to_string(Game(setup).position())));
  }
}

TEST_CASE("a head start that can't be had is refused with the cause") {
  const auto cause = [](const char* text, const Setup& setup = setup_of("kids", "human:Ada,fox")) {
    return read_head_start(text, setup).error().message;
  };
  CHECK_HAS(cause("Cy=1"), "\"Cy\" is no colour, and nobody who plays");
  CHECK_HAS(cause("green"), "nobody plays green");
  CHECK_HAS(cause("Ada=2"), "0 to 1");
  CHECK_HAS(cause("red", setup_of("kids", "human,fox", "red=0,0 yellow=0,0 turn=red")), "position");
}

TEST_CASE("a game with a head start is a result that is marked, and the next game has it too") {
  const Game game = game_won_by(yellow, with_head_start("classic pawns=1", "Bo"));
  const auto players =
      statistics_of({summary_of({new_header(game.setup()), game})}).overall.players;
  CHECK((players[1].name == "Bo" && players[1].wins == 1 && players[1].games_with_head_start == 1));
  CHECK((players[0].games == 1 && players[0].games_with_head_start == 0));
  CHECK(setup_for_next(game).head_start == game.setup().head_start);
}

TEST_CASE("a head start goes with its player to another colour, and to nobody else") {
  const Setup earlier = with_head_start("classic", "Bo=2");
  const auto in = [&](const char* seats) {
    return head_start_for(read_seats(seats, std::nullopt).value(), earlier);
  };
  CHECK(in("human:Bo,fox") == PerColour<int>{{2, 0, 0, 0}});
  CHECK(in("human:Ada,human:Cy") == PerColour<int>{});
}

TEST_CASE("only a save with a head start needs version 2") {
  const Setup setup = with_head_start("classic", "Bo=3");
  const std::string line = header_line(new_header(setup));
  CHECK_HAS(line, R"("version":2)");
  CHECK(read_header(line).value().setup == setup);
  CHECK_HAS(header_line(new_header(with_head_start("classic", ""))), R"("version":1)");
  const std::string too_long = line.substr(0, line.rfind('3')) + "9}}";
  CHECK_HAS(read_header(too_long).error().message, "a head start of 0 to 4");
}

}  // namespace
}  // namespace ludo::test
