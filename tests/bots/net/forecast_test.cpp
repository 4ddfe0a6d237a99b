#include "bots/net/forecast.hpp"

#include <fmt/format.h>

#include "bots/built_in.hpp"
#include "bots/net/evaluators.hpp"
#include "bots/net/lockout.hpp"
#include "bots/net/net_file.hpp"
#include "bots/net/search.hpp"
#include "bots/net/shipped.hpp"
#include "support/check.hpp"
#include "support/positions.hpp"

namespace ludo::test {
namespace {

double turns_to_finish(const char* rules, Progress rear, Progress front) {
  return 1.0 * SoloRace(solo_rules(rules_of(rules))).time_of(rear, front).mean / ticks_in_turn;
}

TEST_CASE("a race alone takes the turns that can be counted by hand") {
  using doctest::Approx;
  // One face in six gets home, and a 6 costs no turn.
  CHECK(turns_to_finish("classic roll_again_on=none", 56, 57) == Approx(6).epsilon(0.01));
  CHECK(turns_to_finish("classic", 56, 57) == Approx(5).epsilon(0.01));
  CHECK(turns_to_finish("brazilian roll_again_on=none", 53, 57) == Approx(6).epsilon(0.03));
  CHECK(turns_to_finish("classic roll_again_on=none pawns_to_win=1", 55, 56) < 3.1);
  CHECK(turns_to_finish("danish", 1, 1) < turns_to_finish("brazilian", 1, 1) - 3);
}

TEST_CASE("a pawn has more to fear just ahead of a hunter than behind it, or on a safe square") {
  const auto loss = [](const char* rules, Progress pawn, Progress hunter) {
    return Forecast(rules_of(rules)).encounters[1].of(pawn)[hunter].loss;
  };
  CHECK(loss("classic", 35, 6) > 2 * loss("classic", 35, 16));
  CHECK(loss("classic", 35, 6) > loss("mobile", 35, 6));
  CHECK(loss("classic", 52, 20) == 0);
}

TEST_CASE("the pawns that a forecast takes to bar a start square do leave a 6 no way out") {
  for (const char* house :
       {"classic", "classic stacking=free", "mobile", "mobile on_protected=forbid",
        "classic stacking=protected on_protected=forbid",
        "parcheesi dice_count=1 roll_again_on=six entry_rolls=6"}) {
    const Forecast forecast(rules_of(house));
    const Encounters& between = forecast.encounters[1];
    for (const int pawns : {1, 2}) {
      const auto text =
          fmt::format("red=0,0,{},{} yellow=0,0,0,0 turn=yellow",
                      pawns == 2 ? between.hunters_start() : yard, between.hunters_start());
      INFO(std::string(house), " ", text);
      CHECK(legal_moves(forecast.rules, position_of(forecast.rules, text), Roll{6}).empty() ==
            (pawns >= between.pawns_to_bar()));
    }
  }
}

TEST_CASE("a catch wins if its bonus takes the last pawn home, and else turns the race") {
  const auto upshot = [](const char* house, const char* text) {
    const Forecast forecast(rules_of(fmt::format("italian pawns=2 pawns_to_win=1 {}", house)));
    // Red's pawn on 20 could catch Yellow's foremost.
    return Outlook(forecast, position_of(forecast.rules, text)).upshot_of_catch({2, 1, 2}, 20);
  };
  const char* in_reach = "red=0,20 yellow=0,4 turn=red";
  CHECK(upshot("capture_bonus=20", in_reach).odds == NetInput::full);
  CHECK(upshot("capture_bonus=10", in_reach).odds < NetInput::full);
  CHECK(upshot("capture_bonus=10", in_reach).odds > upshot("capture_bonus=0", in_reach).odds);
  CHECK(upshot("capture_bonus=0", in_reach).gain > 0);
  // From 25 the bonus would overshoot.
  CHECK(upshot("capture_bonus=20", "red=0,20 yellow=0,5 turn=red").odds < NetInput::full);
}

TEST_CASE("an all-round net of format 1 still gives the chances that it gave") {
  const auto net = read_net(TESTS_DIR "/fixtures/v1/all-round.net");
  REQUIRE(net.has_value());
  const Rules rules = rules_of("german pawns_to_win=3 safe_squares=4");
  const Position position =
      position_of(rules, "red=0,4,17,41 green=0,0,3,30 blue=2,9,14,44 turn=red");
  CHECK(Evaluator(*net, rules).chances(position)[Colour::red] == 6556610);
  CHECK(net_bytes(**net).starts_with("ludo-net 1\n"));
}

TEST_CASE("with two pawns under house rules, the search comes near the exact chances") {
  // By the solver of the benchmarks.
  const Rules rules = rules_of("classic pawns=2");
  const Evaluator evaluator(nearest_net(rules, 2), rules);
  struct Case {
    const char* position;
    int pips;
    Progress best;
    double chance;
  };
  for (const auto& [text, pips, best, chance] :
       {Case{"red=12,28 yellow=36,40 turn=red", 1, 12, 0.269},
        Case{"red=1,50 yellow=21,54 turn=red sixes=1", 2, 1, 0.274},
        Case{"red=5,36 yellow=27,48 turn=red sixes=1", 6, 36, 0.257},
        Case{"red=23,30 yellow=0,55 turn=red", 3, 23, 0.677}}) {
    INFO(std::string(text));
    const Position position = position_of(rules, text);
    const MoveList moves = legal_moves(rules, position, {pips});
    const RatedMove first = search(evaluator, position, moves).moves.front();
    CHECK(first.move.from == best);
    CHECK(std::abs((1.0 * first.chances[Colour::red] / probability_one) - chance) < 0.01);
    CHECK(hard_bot().make()->choose({rules, position, {pips}, moves}).from == best);
  }
}

TEST_CASE("a colour that needs a catch doesn't keep every opponent in the yard") {
  const auto must_leave = [](const char* house, const char* text) {
    const Turn turn(house, text, 2);
    return moves_without_lockout(turn.rules, turn.position, turn.moves) != turn.moves;
  };
  const char* lockout = "red=19,27,27,40 yellow=0,0,0,0 turn=red";
  for (const char* house : {"indian on_protected=forbid", "indian on_protected=backfire",
                            "classic capture_first=true"}) {
    INFO(std::string(house));
    CHECK(must_leave(house, lockout));
    CHECK(!must_leave(house, "red=19,27,27,40 yellow=0,0,0,5 turn=red"));
    CHECK(!must_leave(house, "red=19,27,27,40 yellow=0,0,0,0 turn=red caught=red"));
    const Turn turn(house, lockout, 2);
    CHECK(hard_bot().make()->choose({turn.rules, turn.position, {2}, turn.moves}).from == 27);
    // The coach rates all moves by this search, and must not advise the lockout either.
    const auto rated = search(Evaluators(turn.rules).of(turn.position), turn.position, turn.moves);
    CHECK(rated.moves.size() == turn.moves.size());
    CHECK(rated.moves.front().move.from == 27);
  }
  const Turn duel("indian on_protected=forbid pawns=2", "red=16,27 yellow=0,0 turn=red", 2);
  for (const BotKind& kind : {hard_bot(), expert_bot()})
    CHECK(kind.make()->choose({duel.rules, duel.position, {2}, duel.moves}).from == 27);
  CHECK(!must_leave("indian on_protected=forbid pawns=2", "red=27,40 yellow=0,0 turn=red"));
  CHECK(!must_leave("indian", lockout));
  CHECK(!must_leave("indian on_protected=forbid",
                    "red=19,27,27,40 green=0,0,0,0 yellow=0,0,0,0 turn=red"));
}

}  // namespace
}  // namespace ludo::test
