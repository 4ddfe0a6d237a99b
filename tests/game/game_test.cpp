#include "game/scores.hpp"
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
  CHECK(scores[1].faces == FaceCounts{0, 1, 0, 0, 0, 0});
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

}  // namespace
}  // namespace ludo::test
