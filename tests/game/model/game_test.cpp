#include "game/model/scores.hpp"
#include "support/check.hpp"
#include "support/games.hpp"

namespace ludo::test {
namespace {

using enum Colour;

TEST_CASE("those tied for the highest roll roll again") {
  Game game(setup_of("classic", "human,human,human"));
  for (const int pips : {5, 2, 5}) feed(game, OpeningRolled{*game.actor(), Roll{pips}});
  CHECK(game.opening().throws().back().tied == ColourSet{red, yellow});
  feed(game, OpeningRolled{red, Roll{1}});
  CHECK(game.check(OpeningRolled{green, Roll{6}}) == Refusal::not_their_turn);
  feed(game, OpeningRolled{yellow, Roll{2}});
  CHECK(game.check(Began{red}) == Refusal::not_their_turn);
  feed(game, Began{yellow});
  CHECK(game.position().turn() == yellow);
}

TEST_CASE("a lot may fall on any seated colour, with no rolls") {
  const Game game(setup_of("italian", "human,human"));
  CHECK(game.phase() == Phase::begin);
  CHECK_FALSE(game.check(Began{yellow}));
  CHECK(game.check(Began{green}) == Refusal::not_their_turn);
  CHECK(game.check(Rolled{red, Roll{1}}) == Refusal::not_begun);
}

TEST_CASE("an event that doesn't fit is refused, with the reason") {
  Game game(setup_of("kids", "human,human", "red=3,9 yellow=0,0 turn=red"));
  CHECK(game.check(Began{red}) == Refusal::already_begun);
  CHECK(game.check(Moved{red, 3}) == Refusal::not_rolled);
  CHECK(game.check(Rolled{yellow, Roll{2}}) == Refusal::not_their_turn);
  CHECK(game.check(Rolled{red, Roll{7}}) == Refusal::no_such_roll);
  feed(game, Rolled{red, Roll{2}});
  CHECK(game.check(Rolled{red, Roll{6}}) == Refusal::already_rolled);
  CHECK(game.check(Moved{red, 4}) == Refusal::no_such_move);
  CHECK(game.check(Passed{red}) == Refusal::must_move);
}

TEST_CASE("a person is needed to roll and to choose, but not for a forced move") {
  Game game(setup_of("kids", "human,easy", "red=0,9 yellow=3,9 turn=red"));
  CHECK(game.need() == Need::roll);
  feed(game, Rolled{red, Roll{6}});
  CHECK(game.need() == Need::move);
  feed(game, Moved{red, 9});
  feed(game, Rolled{red, Roll{2}});
  CHECK(game.need() == Need::nothing);
  feed(game, Moved{red, 15});
  CHECK(game.need() == Need::nothing);
}

TEST_CASE("a round ends when the turn is back with whoever began") {
  Game game(setup_of("kids", "human,human", "red=0,9 yellow=0,9 turn=yellow"));
  play(game, 2);
  CHECK(game.round() == 1);
  play(game, 2);
  CHECK(game.round() == 2);
}

TEST_CASE("a game with no result after 20,000 rolls is a draw") {
  Game game(setup_of("kids", "human,human", "red=0,0 yellow=0,0 turn=red"));
  for (int roll = 0; roll < 20'000; ++roll) play(game, 3);
  CHECK(game.phase() == Phase::over);
  CHECK(winners(game.rules(), game.position()).empty());
  CHECK(game.check(Rolled{red, Roll{1}}) == Refusal::game_over);
}

TEST_CASE("scores count captures and dice, and rank by distance after the winner") {
  Game game(setup_of("kids pawns=1", "human,human,human", "red=15 green=4 yellow=56 turn=red"));
  play(game, 2);
  play(game, 3);
  play(game, 1);
  const auto scores = scores_of(game);
  CHECK(std::vector{scores[0].colour, scores[1].colour, scores[2].colour} ==
        std::vector{yellow, red, green});
  CHECK(scores[1].caught == 1);
  CHECK(scores[1].dice.faces == std::array{0, 1, 0, 0, 0, 0});
  CHECK(scores[2].lost == 1);
  CHECK(scores[2].place == 3);
}

TEST_CASE("partners share a place") {
  Game game(setup_of("kids pawns=1 teams=yes", "human,human,human,human",
                     "red=57 green=57 yellow=3 blue=56 turn=blue done=red,green"));
  play(game, 1);
  for (const Score& score : scores_of(game)) {
    CHECK(score.place == (score.colour == green || score.colour == blue ? 1 : 2));
  }
}

TEST_CASE("undo takes back a person's last choice and all that followed, but not the roll") {
  Game game(setup_of("kids", "human,easy", "red=3,9 yellow=3,9 turn=red"));
  CHECK_FALSE(game.undo());
  play(game, 2, 9);
  play(game, 4, 9);
  play(game, 1, 3);
  play(game, 5, 3);
  feed(game, game.undo().value());
  CHECK(to_string(game.position()) == "red=3,11 yellow=3,13 turn=red");
  CHECK(game.roll() == Roll{1});
  feed(game, game.undo().value());
  CHECK(game.position() == game.setup().position);
  CHECK(game.roll() == Roll{2});
  CHECK_FALSE(game.undo());
  CHECK(game.undos() == 2);
}

TEST_CASE("each step of a hand is a choice of its own, and one with a single end is none") {
  Game game(setup_of("indian pawns=2", "human,easy", "red=5,20 yellow=0,0 turn=red sixes=1"));
  feed(game, Rolled{red, Roll{3}});
  CHECK(game.check(Moved{red, 5, 4}) == Refusal::no_such_move);
  feed(game, Moved{red, 5});
  CHECK(to_string(game.position()) == "red=8,20 yellow=0,0 turn=red steps=6");
  CHECK((game.need() == Need::move && game.check(Rolled{red, Roll{1}}) == Refusal::already_rolled));
  feed(game, Moved{red, 20, 6});
  CHECK((game.rolls() == 1 && game.plays().size() == 2));
  CHECK(game_at_choice(game, 1).roll() == no_roll);
  CHECK(game_at_choice(game, 0).roll() == Roll{3});
  CHECK(game.undo() == Undone{1});

  const Game alone(setup_of("indian pawns=1", "human,easy", "red=5 yellow=0 turn=red steps=3,6"));
  CHECK((alone.moves().size() == 2 && alone.need() == Need::nothing));
}

TEST_CASE("a forced move is no choice") {
  Game game(setup_of("kids", "human,easy", "red=0,9 yellow=3,9 turn=red"));
  play(game, 2);
  CHECK_FALSE(game.undo());
}

TEST_CASE("a typed roll is a choice, a bot's and those for who begins too") {
  Setup setup = setup_of("kids", "easy,easy");
  setup.dice = DiceMode::manual;
  Game game(setup);
  CHECK(game.need() == Need::typed_roll);
  feed(game, OpeningRolled{red, Roll{5}});
  feed(game, OpeningRolled{yellow, Roll{2}});
  feed(game, Began{red});
  play(game, 3);
  feed(game, game.undo().value());
  CHECK((game.phase() == Phase::roll && game.plays().empty()));
  feed(game, game.undo().value());
  CHECK((game.phase() == Phase::opening && game.actor() == yellow));
}

TEST_CASE("after any undo a game is as if the rest had never happened") {
  Random random(7);
  for (int round = 0; round < 30; ++round) {
    Setup setup = setup_of("classic", "human,easy,human,easy");
    setup.variant.rules = random_rules(random);
    setup.dice = static_cast<DiceMode>(round % 2);
    Game game = random_game(setup, random);
    while (!game.history().empty()) {
      feed(game, Undone{1 + below(random, game.history().size())});
      Game fresh(setup);
      for (const Event& event : game.history()) fresh.apply(event);
      REQUIRE(game.phase() == fresh.phase());
      REQUIRE((game.actor() == fresh.actor() && game.roll() == fresh.roll() &&
               game.moves() == fresh.moves()));
      REQUIRE((game.rolls() == fresh.rolls() && game.need() == fresh.need()));
      REQUIRE((game.round() == fresh.round() && game.undo() == fresh.undo()));
      if (game.first_player()) REQUIRE(game.position() == fresh.position());
    }
    CHECK(game.check(Undone{1}) == Refusal::nothing_to_undo);
  }
}

TEST_CASE("undo leaves a change of seat, and passes over the choices of a person who has left") {
  Game game(setup_of("kids", "human:Ada,human:Bo", "red=3,9 yellow=3,9 turn=red"));
  play(game, 2);
  play(game, 2);
  feed(game, SeatChanged{Colour::yellow, {Seat::Kind::bot, "easy"}});
  CHECK(game.seats_at(game.plays().back())[Colour::yellow].name == "Bo");
  feed(game, game.undo().value());
  CHECK((game.actor() == Colour::red && game.need() == Need::move));
  CHECK(game.seat(Colour::yellow).name == "easy");
}

TEST_CASE("the next game has the last person of each colour, even if a bot took over") {
  Game game(setup_of("kids", "human:Ada,human:Bo", "red=0,1 yellow=0,1 turn=red"));
  feed(game, SeatChanged{Colour::yellow, {Seat::Kind::bot, "easy"}});
  CHECK(setup_for_next(game).seats == game.setup().seats);
  feed(game, SeatChanged{Colour::red, {Seat::Kind::human, "Cy"}});
  play(game, 2);
  feed(game, SeatChanged{Colour::red, {Seat::Kind::human, "a slip"}});
  feed(game, SeatChanged{Colour::red, {Seat::Kind::bot, "easy"}});
  CHECK(setup_for_next(game).seats == read_seats("human:Cy,human:Bo", std::nullopt).value());
}

TEST_CASE("a roll that is redone after a change of dice stays what it was") {
  Setup setup = setup_of("kids", "human,easy", "red=3,9 yellow=3,9 turn=red");
  setup.dice = DiceMode::manual;
  Game game(setup);
  feed(game, Rolled{Colour::red, Roll{2}});
  feed(game, DiceChanged{DiceMode::automatic});
  feed(game, game.undo().value());

  SUBCASE("also if the dice change again before that") {
    feed(game, DiceChanged{DiceMode::manual});
    CHECK((game.redo() == Event(Rolled{Colour::red, Roll{2}})));
    feed(game, DiceChanged{DiceMode::automatic});
    CHECK((game.redo() == Event(Rolled{Colour::red, Roll{2}, DiceMode::manual})));
  }
  SUBCASE("typed, in the save too") {
    feed(game, read_event(event_line(game.redo().value())).value());
    feed(game, Moved{Colour::red, 3});
    CHECK(game.plays().back().typed);
  }
  SUBCASE("but the program's own roll of the same number is not") {
    play(game, 2);
    CHECK_FALSE(game.plays().back().typed);
  }
}

}  // namespace
}  // namespace ludo::test
