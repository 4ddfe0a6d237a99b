#include "coach/review.hpp"

#include <map>

#include "support/bot_games.hpp"
#include "support/check.hpp"
#include "support/games.hpp"

namespace ludo::test {
namespace {

using enum Colour;

Review review_of(const Game& game) {
  Reviewer reviewer(game);
  while (!reviewer.is_done()) reviewer.step();
  return reviewer.review();
}

TEST_CASE("skill puts random, medium and hard in that order, quickly or in full") {
  std::map<std::string, SkillTally> full;
  std::map<std::string, SkillTally> quick;
  Setup setup = setup_of("kids", "random,medium,hard");
  for (setup.seed = 1; setup.seed <= 4; ++setup.seed) {
    const Game game = bot_game(setup);
    for (const PlayerReview& player : review_of(game).players) {
      full[player.seat.name].add(player.skill);
      quick[player.seat.name].add(quick_skill(game, player.colour));
    }
  }
  for (const auto& skill : {full, quick}) {
    CHECK(skill.at("random").rating().value() + 15 < skill.at("medium").rating().value());
    CHECK(skill.at("medium").rating().value() + 15 < skill.at("hard").rating().value());
  }
}

TEST_CASE("a player is said to play like the ladder's bot that made their moves") {
  for (const std::string bot : {"snail", "fox", "owl", "hard"}) {
    SkillTally tally;
    Setup setup = setup_of("classic", bot + ",hare");
    for (setup.seed = 1; setup.seed <= 20; ++setup.seed)
      tally.add(quick_skill(bot_game(setup), red));
    CHECK(tally.nearest_bot() == bot);
  }
}

TEST_CASE("a review finds the same loss in every order of a hand that ends the same") {
  const auto loss_in = [](std::initializer_list<std::pair<Progress, int>> moves) {
    Game game(setup_of("nigerian", "human,human", "red=0,0,9,30 yellow=0,0,0,42 turn=red"));
    feed(game, Rolled{Colour::red, {3, 4}});
    for (const auto& [from, step] : moves) feed(game, Moved{Colour::red, from, step});
    double sum = 0;
    for (const double loss : review_of(game).losses) sum += loss;
    return sum;
  };
  const double apart = loss_in({{9, 3}, {30, 4}});
  CHECK(apart > least_blunder);
  CHECK(loss_in({{30, 4}, {9, 3}}) == doctest::Approx(apart));
  CHECK(loss_in({{9, 3}, {12, 4}}) == 0);
  CHECK(loss_in({{9, 4}, {13, 3}}) == 0);
}

TEST_CASE("a choice that follows a forced first step is reviewed") {
  Game game(setup_of("parcheesi", "human,human", "red=0,0,9,30 yellow=0,0,0,0 turn=red"));
  for (const Event& event : {Event(Rolled{Colour::red, {2, 5}}), Event(Moved{Colour::red, yard, 5}),
                             Event(Moved{Colour::red, 9, 2})})
    feed(game, event);
  CHECK(review_of(game).players.front().skill.choices == 1);
}

TEST_CASE("a player who follows every hint has no worst move, and luck explains the rest") {
  const Game game = bot_game(setup_of("kids", "expert,expert"));
  const Review review = review_of(game);
  REQUIRE(review.chances.size() == game.plays().size() + 1);
  for (const PlayerReview& player : review.players) {
    CHECK(player.skill.rating() >= 97);
    CHECK(player.worst_moves.empty());
    const double gain =
        review.chances.back()[player.colour] - review.chances.front()[player.colour];
    CHECK(std::abs(player.luck + player.luck_from_others - gain) < 0.1);
  }
  CHECK(review.chances.back()[game.position().done().front()] == 1);
}

TEST_CASE("a blunder is found, and a lucky roll is a turning point") {
  Game game(setup_of("kids", "human,human", "red=20,40 yellow=49,57 turn=red"));
  play(game, 3, 40);
  play(game, 1);
  play(game, 4, 20);
  const Review review = review_of(game);
  const PlayerReview& player = review.players.front();
  CHECK(player.worst_moves == std::vector<std::size_t>{0});
  CHECK(review.losses[0] > 0.3);
  CHECK(player.luck > 0.3);
  CHECK(player.luck_rating() == LuckRating::very_lucky);
  CHECK(review.players.back().luck_from_others == doctest::Approx(-player.luck).epsilon(1e-4));
  CHECK(review.turning_points.back() == 2);
  CHECK(review.chances.back()[red] < 1);
}

TEST_CASE("a choice with a hint, or by whoever stood in, is no part of a player's skill") {
  Game game(setup_of("kids", "human,human", "red=20,40 yellow=10,57 turn=red"));
  feed(game, Rolled{red, Roll{1}});
  feed(game, Hinted{red});
  feed(game, Moved{red, 40});
  play(game, 1);
  feed(game, SeatChanged{red, {Seat::Kind::bot, "easy"}});
  play(game, 1, 41);
  feed(game, SeatChanged{red, {Seat::Kind::human}});
  play(game, 1);
  play(game, 1, 42);
  const PlayerReview player = review_of(game).players.front();
  CHECK(player.seat.is_human());
  CHECK(player.skill.choices == 1);
  CHECK(player.hinted_choices == 1);
  CHECK(!player.skill.rating());
}

TEST_CASE(
    "the pick that the tutor stopped counts for skill, and a blunder played is always listed") {
  const auto reviewed = [](std::optional<Hinted> help, Progress played) {
    Game game(setup_of("kids", "human,human", "red=20,40 yellow=49,57 turn=red"));
    feed(game, Rolled{red, Roll{3}});
    if (help) feed(game, *help);
    feed(game, Moved{red, played});
    return review_of(game).players.front();
  };
  const PlayerReview alone = reviewed(std::nullopt, 40);
  const PlayerReview insisted = reviewed(Hinted{red, 40}, 40);
  const PlayerReview relented = reviewed(Hinted{red, 40}, 20);
  CHECK(alone.skill.lost > 0);
  CHECK(reviewed(Hinted{red}, 40).lost == alone.lost);
  CHECK(alone.lost > 0);
  CHECK(insisted.skill.lost == alone.skill.lost);
  CHECK(relented.skill.lost == alone.skill.lost);
  CHECK(insisted.worst_moves.size() == 1);
  CHECK(relented.worst_moves.empty());
  CHECK(reviewed(Hinted{red}, 40).worst_moves.size() == 1);
}

TEST_CASE("a review ends at the win, has both partners win, and takes a game with no roll") {
  const Game on =
      bot_game(setup_of("kids pawns=1 play_on=true capture_goes_home=true", "easy,easy,easy"));
  const Review first = review_of(on);
  CHECK(first.rough);
  CHECK(first.plays() < on.plays().size());
  CHECK(first.chances.back()[on.position().done().front()] == 1);

  const Game teams = bot_game(setup_of("kids pawns=1 teams=true", "easy,easy,easy,easy"));
  const WinChances end = review_of(teams).chances.back();
  CHECK(end[red] == end[yellow]);
  CHECK(end[red] + end[green] == 1);

  const Review none = review_of(Game(setup_of("classic", "human,human")));
  CHECK(none.plays() == 0);
  CHECK(none.turning_points.empty());
}

}  // namespace
}  // namespace ludo::test
