// Whose move it is, undo, and changes of seat.
#include "empires/game/games.hpp"

namespace ludo::empires::test {
namespace {

TEST_CASE("a game waits for a person's orders, but not for a bot or for the die") {
  Game game(setup_of("medium,human"));
  CHECK(game.goes_on_alone());
  wait_for_person(game);
  CHECK(game.awaits_person());
  CHECK(game.world().actor() == yellow);
  while (!game.world().awaits_roll()) step(game);
  CHECK(game.goes_on_alone());
  CHECK_FALSE(game.awaits_person());
  play_to_end(game);
  CHECK_FALSE(game.goes_on_alone());
  CHECK_FALSE(game.awaits_person());
}

TEST_CASE("each entry of the history leads to the world after it") {
  Game game(setup_of("medium,random"));
  play_to_round(game, 4);
  for (std::size_t i = 0; i < game.history().size(); ++i) {
    const Entry& entry = game.history()[i];
    World world = entry.before;
    play_order(world, entry.order, entry.draw);
    CHECK(world == game.after(i));
  }
}

TEST_CASE("news is told once, and what is replayed is no news") {
  Game game(setup_of("human,medium"));
  Game twin = game;
  play_to_round(game, 2);
  const std::vector<Event> news = game.take_news();
  CHECK(news.size() == game.history().size());
  CHECK(game.take_news().empty());
  for (const Event& event : news) CHECK(twin.replay(event).has_value());
  CHECK(is_same_game(twin, game));
  CHECK(twin.take_news().empty());
}

TEST_CASE("there is nothing to undo until a person has chosen") {
  Game game(setup_of("medium,human"));
  wait_for_person(game);
  CHECK_FALSE(game.can_undo());
  step(game);
  CHECK(game.can_undo());
  game.undo();
  CHECK_FALSE(game.can_undo());
}

TEST_CASE("undo takes back a person's last choice and all that followed, back to the start") {
  Game game(setup_of("human,medium,human,random"));
  std::vector<World> choices;
  while (game.world().round < 5) {
    choices.push_back(game.world());
    step(game);
    wait_for_person(game);
  }
  for (; !choices.empty(); choices.pop_back()) {
    REQUIRE(game.can_undo());
    game.undo();
    CHECK(game.world() == choices.back());
  }
  CHECK(game.history().empty());
}

TEST_CASE("orders that came by one choice are taken back as one") {
  Game game(setup_of("human,medium"));
  while (game.world().turn.roll == 0) step(game);
  const World before = game.world();
  give(game, Rest{0});
  give(game, Rest{1}, true);
  game.undo();
  CHECK(game.world() == before);
}

TEST_CASE("an offer is taken back with a bot's answer, and a person's answer by itself") {
  for (const bool is_bot : {true, false}) {
    Game game(setup_of(is_bot ? "human,medium" : "human,human"));
    give(game, MakeCulture{0});
    const Exchange offer{yellow, -1, 1};
    while (game.world().turn.colour != red || check(game.world(), offer)) {
      REQUIRE(game.world().round < 20);
      step(game);
    }
    const World before = game.world();
    give(game, offer);
    const World asked = game.world();
    CHECK(game.awaits_person() == !is_bot);
    step(game);
    CHECK(game.history().back().colour == yellow);
    game.undo();
    CHECK(game.world() == (is_bot ? before : asked));
  }
}

TEST_CASE("undo rerolls nothing, and the bots do again what they did") {
  Game straight(setup_of("human,medium,random,raider", 5));
  Game wavering = straight;
  play_to_round(straight, 12);
  while (wavering.history().size() < straight.history().size()) {
    if (wavering.awaits_person()) {
      give(wavering, legal_orders(wavering.world()).back());
      wait_for_person(wavering);
      wavering.undo();
    }
    step(wavering);
  }
  CHECK(is_same_game(wavering, straight));
}

TEST_CASE("a game that is over can be taken back") {
  Game game(setup_of("human,medium"));
  play_to_end(game);
  game.undo();
  CHECK(game.awaits_person());
  CHECK_FALSE(game.world().win);
}

TEST_CASE("a bot can take over from a person within a turn, and a person from a bot") {
  Game game(setup_of("human:Ada,medium"));
  step(game);
  game.take_news();
  const Seats changed = seating("random,human:Bo");
  game.change_seats(changed);
  CHECK(game.take_news() ==
        std::vector<Event>{SeatChanged{red, changed[red]}, SeatChanged{yellow, changed[yellow]}});
  CHECK(game.setup().seats == seating("human:Ada,medium"));
  wait_for_person(game);
  CHECK(game.world().actor() == yellow);

  game.take_news();
  game.change_seats(changed);
  CHECK(game.take_news().empty());
}

TEST_CASE("undo leaves the seats as they are") {
  Game game(setup_of("human:Ada,medium"));
  step(game);
  game.change_seats(seating("human:Bo,hard"));
  game.undo();
  CHECK(game.history().empty());
  CHECK(game.seats() == seating("human:Bo,hard"));
}

TEST_CASE("a person for whom a bot plays on is still the colour's player, if they have played") {
  Game game(setup_of("human:Ada,medium"));
  game.change_seats(seating("human:Bo,human:Slip"));
  step(game);
  game.change_seats(seating("hard,medium"));
  CHECK(game.players() == seating("human:Bo,medium"));
}

TEST_CASE("undo passes over the choices of a seat that a bot now holds") {
  Game game(setup_of("human:Ada,human:Bo"));
  play_to_round(game, 3);
  game.change_seats(seating("medium,human:Bo"));
  while (game.can_undo()) {
    game.undo();
    CHECK(game.world().actor() == yellow);
  }
  CHECK(game.world().round == 1);
  game.change_seats(seating("human:Ada,human:Bo"));
  REQUIRE(game.can_undo());
  game.undo();
  CHECK(game.world().actor() == red);
}

TEST_CASE("an event that does not fit is refused, and changes nothing") {
  Game game(setup_of("human,medium"));
  const Game before = game;
  const auto refusal = [&](const Event& event) { return error_of(game.replay(event)); };
  CHECK_HAS(refusal(Ordered{yellow, MakeCulture{0}}), "it is another colour's turn");
  CHECK_HAS(refusal(Ordered{red, DieRoll{3}}), "that order is not allowed here");
  CHECK_HAS(refusal(Ordered{red, MakeCulture{0}, {2}}), "can't be drawn here");
  CHECK_HAS(refusal(Undone{1}), "there is not that much to take back");
  CHECK_HAS(refusal(Undone{0}), "there is not that much to take back");
  CHECK_HAS(refusal(SeatChanged{green, usual_bot()}), "can't join or leave");
  CHECK_HAS(refusal(SeatChanged{yellow, {}}), "can't join or leave");
  CHECK_HAS(refusal(SeatChanged{yellow, {Seat::Kind::bot, "expert"}}), "Empires has no bot");
  CHECK_HAS(refusal(SeatChanged{yellow, {Seat::Kind::remote}}), "a remote seat");
  CHECK(is_same_game(game, before));
  play_to_end(game);
  CHECK_HAS(refusal(Ordered{game.world().actor(), Pass{}}), "the game is over");
}

}  // namespace
}  // namespace ludo::empires::test
