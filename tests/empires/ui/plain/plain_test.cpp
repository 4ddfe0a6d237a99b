#include "empires/game/standing_orders.hpp"
#include "empires/ui/plain/plain_game.hpp"
#include "empires/ui/plain/plain_words.hpp"
#include "empires/ui/players.hpp"

namespace ludo::empires::test {
namespace {

struct Listener {
  explicit Listener(Game played, bool explains = false)
      : game(std::move(played)), plain(game, explains, false), heard(plain.question()) {}

  /// All that is said until the next prompt.
  const std::string& type(std::string_view line) {
    const auto reply = plain.on_line(line);
    heard = reply ? *reply : reply.error().message;
    wait_for_person(game);
    pass_routine(game);
    heard += plain.news();
    heard += game.world().is_over ? plain.result() : plain.question();
    return heard;
  }

  Game game;
  PlainGame plain;
  std::string heard;
};

TEST_CASE("plain mode lists the choices with their prices, and takes a key with an amount") {
  Listener listener(Game(setup_of("human:Ada,medium", 4, first_edition)));
  CHECK_HAS(listener.heard, "Round 1: Ada (Red) to choose.");
  CHECK_HAS(listener.heard, "d: Market (free). Market: +1 trade.");
  CHECK_HAS(listener.type("about 1"), "1 2: Make 2 culture (3 trade).");
  CHECK_HAS(listener.type("  1   2 "), "Ada: Makes 2 culture.\nAda: Rolls");
}

TEST_CASE("a line that can't be done says why, and changes nothing") {
  Listener listener(Game(setup_of("human,medium", 4, first_edition)));
  CHECK_HAS(listener.type("7"), "A square holds only two");
  CHECK_HAS(listener.type("1 9"), "from 1 to 2");
  CHECK_HAS(listener.type("2 2"), "no other number");
  CHECK_HAS(listener.type("vitcory"), "Did you mean victory?");
  CHECK_HAS(listener.type("\x1b[2J"), "\"?[2J\" is not a choice");
  CHECK_HAS(listener.type("undo"), "no choice to take back");
  CHECK_HAS(listener.type("seat green medium"), "can't be done");
  CHECK_HAS(listener.type("seat yellow expert"), "unknown seat");
  CHECK_HAS(listener.type("seat red hard"), "only bots");
  CHECK(listener.game.take_news().empty());
  CHECK_HAS(listener.type("seat red hard"), "wins");
}

TEST_CASE("a seat is handed over by its player's name, as in Ludo") {
  Listener listener(Game(setup_of("human:Ada,medium", 4, first_edition)));
  CHECK_HAS(listener.type("seat ADA human:Bo"), "Bo takes over Red.");
  CHECK(listener.game.seats()[Colour::red].name == "Bo");
  CHECK_HAS(listener.type("seat bo human:Bo"), "Bo plays Red.");
  CHECK_HAS(listener.type("seat ada hard"), "unknown colour");
}

TEST_CASE("plain mode carries on by r or repeat, and says what stopped it") {
  Listener listener(first_turn());
  CHECK_HAS(listener.plain.introduction(), "Ada, Greece: +1 when making culture");
  CHECK_HAS(listener.type("r"), "A city needs a new order.");
  listener.type("0");
  CHECK_HAS(listener.type("."), "r: Carry on. Capital makes wares. 2 units hold.");
  CHECK_HAS(listener.type("repeat"), "Ada: Makes wares for 1 trade.");
  CHECK_HAS(listener.heard, "A scout is near land for a city.");
}

TEST_CASE("the help names every word, and each report says something") {
  Listener listener(game_in(Phase::production, 8));
  for (const std::string& word : plain_commands()) {
    if (word != "help") CHECK_HAS(plain_help(), word);
  }
  CHECK_HAS(listener.type("map"), "square 1: Capital");
  CHECK_HAS(listener.type("CITIES"), "The land: ");
  CHECK_HAS(listener.type("tech"), "Next is");
  CHECK_HAS(listener.type("victory"), "Ada: Culture");
  CHECK_HAS(listener.type("who"), "toughness");
  CHECK_HAS(listener.type("log"), "Collects");
  CHECK_HAS(listener.type("rules"), "Trebuchet");
  CHECK_HAS(listener.type("explain"), "Each city does one thing");
}

TEST_CASE("plain mode tells a battle before and after, and can take it back") {
  Listener listener(game_before_attack("enemy"), true);
  const World before = listener.game.world();
  const std::string key = choice_called(prompt_for(listener.game), "Attack")->key;
  CHECK_HAS(listener.type(key), "Soldiers pair off");
  CHECK_HAS(listener.heard, "total");
  CHECK(listener.game.world() == before);
  CHECK_HAS(listener.type("1"), "total");
  CHECK(listener.game.world() != before);
  CHECK_HAS(listener.type("undo"), "Taken back");
  CHECK(listener.game.world() == before);
}

}  // namespace
}  // namespace ludo::empires::test
