#include "coach/coach.hpp"

#include "bots/built_in.hpp"
#include "coach/tutor.hpp"
#include "rules/presets.hpp"
#include "support/check.hpp"
#include "support/games.hpp"
#include "support/hunts.hpp"

namespace ludo::test {
namespace {

using enum Colour;

Hint hint_in(const Turn& turn) {
  return Coach(turn.rules).hint(turn.position, turn.roll);
}

TEST_CASE("a hint ranks every move with falling chances, and expert's comes first") {
  Random random(3);
  const auto expert = expert_bot().make();
  for (int checked = 0; checked < 18;) {
    const Rules rules =
        checked < std::ssize(all_presets()) ? all_presets()[checked].rules : random_rules(random);
    const Position position = random_position(rules, random_seats(random, rules), random);
    const Roll roll = random_roll(rules, position, random);
    const MoveList moves = legal_moves(rules, position, roll);
    if (moves.size() < 2) continue;
    ++checked;
    INFO(describe(rules), " ", to_string(position), " roll ", roll_text(roll));
    const Hint hint = Coach(rules).hint(position, roll);
    REQUIRE(hint.moves.size() == moves.size());
    CHECK(std::ranges::is_sorted(hint.moves, std::greater(), &Advice::win));
    CHECK(hint.moves.front().win <= 1);
    CHECK(hint.moves.back().win >= 0);
    CHECK((hint.moves.front().move == expert->choose({rules, position, roll, moves})));
  }
}

TEST_CASE("a hint plays the whole hand, and rates alike the orders that end alike") {
  const Hint hint = hint_in({"nigerian", "red=0,0,9,30 yellow=0,0,0,42 turn=red", 3, 4});
  const Advice& best = hint.moves[0];
  CHECK(best.move.from == 9);
  REQUIRE(best.rest.size() == 1);
  CHECK(best.rest[0].move.captures());
  CHECK((hint.moves[1].end == best.end && hint.moves[1].loss == 0));
  CHECK(hint.runner_up() == &hint.moves[2]);
  CHECK_FALSE(hint.is_about_equal(best));
}

TEST_CASE("the luck of two dice adds up to nothing over their 36 ways") {
  const Turn turn("nigerian", "red=0,0,9,30 yellow=0,0,3,40 turn=red", 1, 1);
  const Coach coach(turn.rules);
  double sum = 0;
  for (int way = 0; way < 36; ++way)
    sum += coach.weigh(turn.position, roll_of_way(2, way)).luck[Colour::red];
  CHECK(std::abs(sum) < 1e-5);
  CHECK(coach.weigh(turn.position, {2, 5}).luck[Colour::red] > 0.01);  // it catches
}

TEST_CASE("a move that wins is certain, and a pass has no moves") {
  const Hint hint = hint_in({"classic pawns_to_win=1", "red=0,0,9,55 yellow=0,0,0,56 turn=red", 2});
  CHECK(hint.moves.front().win == 1);
  CHECK(hint.moves.front().reasons.front().kind == Reason::Kind::wins);
  CHECK(hint_in({"classic", "red=0,0,0,0 yellow=0,0,0,0 turn=red", 2}).moves.empty());
}

TEST_CASE("moves are about equal only where they are") {
  const Hint close = hint_in({"classic", "red=0,0,3,4 yellow=0,0,0,0 turn=red", 2});
  CHECK(close.is_about_equal(close.moves.front()));
  CHECK(close.is_about_equal(close.moves.back()));
  const Hint clear = hint_in({"kids", "red=20,40 yellow=49,57 turn=red", 3});
  CHECK(clear.moves.front().move.captures());
  CHECK(!clear.is_about_equal(clear.moves.front()));
  CHECK(!clear.is_about_equal(clear.moves.back()));
}

TEST_CASE("the luck of the six rolls adds up to nothing, for everyone") {
  const Rules rules = rules_of("mobile");
  const Position position =
      position_of(rules, "red=0,0,20,30 green=0,0,10,57 blue=0,0,0,0 turn=red");
  const Coach coach(rules);
  WinChances sum;
  for (int pips = 1; pips <= 6; ++pips) {
    for (const Colour colour : all_colours)
      sum[colour] += coach.weigh(position, Roll{pips}).luck[colour];
  }
  for (const double luck : sum.values) CHECK(std::abs(luck) < 1e-6);
  CHECK(coach.weigh(position, Roll{3}).luck[red] > 0.01);
  CHECK(coach.weigh(position, Roll{3}).luck[green] < -0.01);
}

TEST_CASE(
    "figures are rough only under rules that are very unlike every preset, and never in a duel") {
  const auto is_rough = [](const Rules& rules, int players) {
    return Coach(rules).is_rough(start_position(rules, usual_colours(players), red));
  };
  for (const Preset& preset : all_presets()) CHECK(!is_rough(preset.rules, 4));
  for (const char* house : {"classic teams=true", "classic pawns=3", "classic pawns_to_win=1",
                            "mobile must_capture=true", "nigerian must_capture=true",
                            "italian pawns_to_win=2", "parchis pawns_to_win=2"})
    CHECK_MESSAGE(!is_rough(rules_of(house), 4), std::string(house));
  for (const char* house : {"classic capture_goes_home=true", "brazilian pawns_to_win=2",
                            "classic capture_first=true pawns_to_win=2", "parcheesi pawns_to_win=2",
                            "italian stacking=free safe_squares=3 on_protected=backfire pawns=3"})
    CHECK_MESSAGE(is_rough(rules_of(house), 2), std::string(house));
  CHECK(is_rough(rules_of("kids capture_goes_home=true"), 3));
  CHECK(!is_rough(rules_of("kids capture_goes_home=true"), 2));
}

TEST_CASE("a hint plans the rest of the hand, and a step in hand is no luck") {
  const Turn turn("indian pawns=2", "red=48,57 yellow=0,25 turn=red sixes=1", 3);
  const Coach coach(turn.rules);
  const Advice best = coach.hint(turn.position, turn.roll).moves.front();
  CHECK((best.move.step == 3 && best.win == 1));
  CHECK((best.rest.size() == 1 && best.rest.front().move.to == 57));
  const Position halfway = after_move(turn.rules, turn.position, best.move).next;
  CHECK(coach.chances(halfway, no_roll)[red] == 1);
  CHECK(coach.weigh(halfway, no_roll).luck[red] == 0);
}

TEST_CASE("the tutor stops a blunder once, and nothing after a hint") {
  Game game(setup_of("kids", "human,medium", "red=20,40 yellow=49,57 turn=red"));
  feed(game, Rolled{red, Roll{3}});
  Tutor tutor(game.rules());
  CHECK(!tutor.stops(game, *game.find_move(20, 3)));
  CHECK(tutor.stops(game, *game.find_move(40, 3)));
  CHECK(tutor.objection_to(*game.find_move(40, 3)).value() > 0.3);
  CHECK(tutor.given_hint() == nullptr);
  CHECK(!tutor.stops(game, *game.find_move(40, 3)));
  tutor.next_choice();
  CHECK(!tutor.objection_to(*game.find_move(40, 3)));
  tutor.give_hint(game);
  CHECK(!tutor.stops(game, *game.find_move(40, 3)));
}

}  // namespace
}  // namespace ludo::test
