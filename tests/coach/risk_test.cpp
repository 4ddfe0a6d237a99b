#include "coach/risk.hpp"

#include <cmath>

#include "support/check.hpp"
#include "support/hunts.hpp"

namespace ludo::test {
namespace {

using enum Colour;

/// Of red's pawn on that square, in 216ths.
double risk_in(const char* rules_text, const char* position, Progress pawn) {
  const Rules rules = rules_of(rules_text);
  return 216 * Risks(rules, position_of(rules, position), red).at(pawn).chance;
}

doctest::Approx ways(double count) {
  return doctest::Approx(count).epsilon(1e-6);
}

// Red's 30 is yellow's 4, and green's 17.
TEST_CASE("a risk counts extra rolls, up to a forfeited third six") {
  CHECK(risk_in("classic pawns=1", "red=30 yellow=1 turn=yellow", 30) == ways(36));
  CHECK(risk_in("classic pawns=1", "red=35 yellow=1 turn=yellow", 35) == ways(6));
  CHECK(risk_in("classic pawns=1", "red=41 yellow=1 turn=yellow", 41) == ways(1));
  CHECK(risk_in("classic pawns=1", "red=45 yellow=1 turn=yellow", 45) == 0);
  CHECK(risk_in("classic pawns=1 third_six=play", "red=45 yellow=1 turn=yellow", 45) == ways(1));
  CHECK(risk_in("classic pawns=1", "red=35 yellow=1 turn=yellow sixes=2", 35) == 0);
  CHECK(risk_in("classic pawns=1 roll_again_on=none", "red=35 yellow=1 turn=yellow", 35) == 0);
}

TEST_CASE("an opponent spends its sixes on another pawn, however many come") {
  CHECK(risk_in("classic pawns=2", "red=0,30 yellow=1,10 turn=yellow", 30) == ways(36 + 6 + 1));
  CHECK(risk_in("brazilian pawns=2", "red=0,30 yellow=1,54 turn=yellow", 30) == ways(216.0 / 5));
}

TEST_CASE("a risk counts entering, and every try at it") {
  CHECK(risk_in("classic pawns=1", "red=27 yellow=0 turn=yellow", 27) == ways(36));
  CHECK(risk_in("classic pawns=1", "red=30 yellow=0 turn=yellow", 30) == ways(6));
  CHECK(risk_in("classic pawns=1 entry_tries=3", "red=27 yellow=0 turn=yellow", 27) ==
        ways(216 - 125));
}

TEST_CASE("a risk counts blockades, shelters, stars and a roll earned by a capture") {
  CHECK(risk_in("classic pawns=3", "red=29,29,30 yellow=1,57,57 turn=yellow", 30) == 0);
  CHECK(risk_in("classic pawns=2", "red=30,30 yellow=1,57 turn=yellow", 30) == 0);
  CHECK(risk_in("classic pawns=2 stacking=free", "red=30,30 yellow=1,57 turn=yellow", 30) ==
        ways(36));
  CHECK(risk_in("mobile pawns=1", "red=35 yellow=6 turn=yellow", 35) == 0);
  // A 4 to the star and its jump, or a 6 and a 5.
  CHECK(risk_in("classic pawns=1 star_squares=5,12", "red=38 yellow=1 turn=yellow", 38) ==
        ways(36 + 6));
  // A 6 and a 1, or a 3 that catches and then a 4.
  CHECK(risk_in("mobile pawns=2", "red=30,34 yellow=1,57 turn=yellow", 34) == ways(6 + 6));
}

TEST_CASE("a risk counts saved sixes, sevens, bonuses, going round again and a full start square") {
  // A 6 is saved, and then any roll but a third six lets it be played first.
  CHECK(risk_in("indian pawns=1", "red=33 yellow=1 turn=yellow", 33) == ways(35));
  CHECK(risk_in("parchis pawns=1", "red=43 yellow=2 turn=yellow", 43) == ways(36));
  // A 2 catches the pawn on 38, and the 20 reaches the other.
  CHECK(risk_in("parchis pawns=2", "red=38,58 yellow=2,72 turn=yellow", 58) == ways(36));
  CHECK(risk_in("quick pawns=1 pawns_out=1", "red=28 yellow=50 turn=yellow", 28) == ways(36));
  CHECK(risk_in("quick pawns=1 pawns_out=1", "red=28 yellow=50 turn=yellow caught=yellow", 28) ==
        0);
  CHECK(risk_in("parchis pawns=2", "red=0,35 yellow=0,1 turn=yellow", 35) == ways(36));
}

TEST_CASE("the risk of a move is that of the square where the hand must leave the pawn") {
  const Turn turn("indian pawns=1", "red=27 yellow=1 turn=red sixes=1", 2);
  CHECK(risk_after(turn.rules, turn.position, turn.move(27, 2)).chance == 0);
}

TEST_CASE("only opponents who roll before the owner count, and their chances combine") {
  CHECK(risk_in("classic pawns=1", "red=30 green=15 yellow=1 turn=green", 30) == ways(66));
  CHECK(risk_in("classic pawns=1", "red=30 green=15 yellow=1 turn=red", 30) == ways(66));
  CHECK(risk_in("classic pawns=1", "red=30 green=15 yellow=1 turn=yellow", 30) == ways(36));
  CHECK(risk_in("classic pawns=1 teams=true", "red=30 green=15 yellow=1 blue=0 turn=green", 30) ==
        ways(36));
}

TEST_CASE("a crowded board, where each capture earns a roll, still has a risk that comes true") {
  const Rules rules = rules_of("mobile third_six=play");
  const Position position = position_of(
      rules, "red=3,16,30,44 green=2,8,20,33 yellow=2,7,21,34 blue=3,10,19,31 turn=blue");
  Random random(5);
  const double caught = Hunters(rules, {red, 16}).share_caught(position, 1500, random);
  CHECK(caught > 0.1);
  CHECK(std::abs(Risks(rules, position, red).at(16).chance - caught) < 0.04);
}

TEST_CASE("the risk from three opponents is near what comes of their turns in a row") {
  const Rules rules;
  const Position position =
      position_of(rules, "red=0,0,20,57 green=0,0,3,30 yellow=0,12,41,57 blue=0,0,5,25 turn=green");
  Random random(6);
  const Risk risk = Risks(rules, position, red).at(20);
  CHECK(risk.hunters().size() == 3);
  CHECK(std::abs(risk.chance - Hunters(rules, {red, 20}).share_caught(position, 5000, random)) <
        0.03);
}

/// Holds each risk of a random position against a simulation, and returns how many there were.
int check_risks(Rules rules, int trials, double tolerance, Random& random) {
  rules.teams = false;
  const Position position = random_position_to_roll(rules, {red, yellow}, random);
  const Colour owner = colour_after(*position.turn(), 2);
  const auto risks = Risks(rules, position, owner).in_reach();
  for (const auto& [pawn, risk] : risks) {
    INFO(describe(rules), " ", to_string(position), " ", pawn);
    const double noise = std::sqrt(risk.chance * (1 - risk.chance) / trials);
    const double caught = Hunters(rules, {owner, pawn}).share_caught(position, trials, random);
    CHECK(std::abs(caught - risk.chance) <= (4 * noise) + tolerance);
  }
  return static_cast<int>(risks.size());
}

TEST_CASE("under random rules, a risk is what a simulation with a die finds") {
  Random random(1);
  for (int checked = 0; checked < 40;) {
    Rules rules = random_rules(random);
    rules.dice_count = 1;
    checked += check_risks(rules, 4000, 0.001, random);
  }
}

TEST_CASE("with two dice a risk counts each die, their sum, and a bonus") {
  const auto ways = [](const std::string& house_rules, const char* position, Progress pawn) {
    const Rules rules = rules_of("classic dice_count=2 roll_again_on=none " + house_rules);
    return std::lround(36 * Risks(rules, position_of(rules, position), red).at(pawn).chance);
  };
  CHECK(ways("pawns=1", "red=32 yellow=2 turn=yellow", 32) == 14);  // any 4, 3-1 and 2-2
  CHECK(ways("pawns=1", "red=37 yellow=2 turn=yellow", 37) == 4);   // 6-3 and 5-4
  CHECK(ways("pawns=1 capture_goes_home=true", "red=32 yellow=2 turn=yellow", 32) == 3);
  CHECK(ways("pawns=1 all_out_bonus=true", "red=42 yellow=2 turn=yellow", 42) ==
        6);  // 14 by any double
  // Only the catch of Green, one square ahead, earns the 20 that reaches Red.
  CHECK(ways("pawns=1", "red=49 green=16 yellow=2 turn=yellow", 49) == 0);
  CHECK(ways("pawns=1 capture_bonus=20", "red=49 green=16 yellow=2 turn=yellow", 49) == 11);
}

TEST_CASE("under random rules with two dice, a risk is near what a simulation finds") {
  Random random(1);
  for (int checked = 0; checked < 20;) {
    const Rules rules = random_rules(random);
    if (has_two_dice(rules) && rules.pawns <= 2) checked += check_risks(rules, 3000, 0.01, random);
  }
}

}  // namespace
}  // namespace ludo::test
