// What the worked cases can't show of two dice: reasons, sequels, waste and threats.
#include <set>

#include "rules/hand_ends.hpp"
#include "rules/threats.hpp"
#include "support/check.hpp"
#include "support/positions.hpp"

namespace ludo::test {
namespace {

using enum Colour;

constexpr auto two_out = "red=0,0,9,30 yellow=0,0,0,0 turn=red";

TEST_CASE("two dice come in either order, and a roll must have as many as the rules") {
  CHECK(Turn("parcheesi", two_out, 6, 3).moves == Turn("parcheesi", two_out, 3, 6).moves);
  CHECK(Turn("parcheesi", two_out, 3).moves.empty());
  CHECK(Turn("parcheesi", two_out, 3, 7).moves.empty());
  CHECK(Turn("parchis", two_out, 3, 4).moves.empty());
}

TEST_CASE("the 21 rolls stand for the 36 ways that two dice fall") {
  int ways = 0;
  for (std::size_t index = 0; const Roll roll : all_rolls(2)) {
    CHECK(index_of(roll) == index++);
    ways += ways_of(roll);
  }
  CHECK((all_rolls(2).size() == 21 && ways == 36));
}

TEST_CASE("a double rolls again, and a pawn that may not rejoin its blockade says so") {
  const Turn stuck("parcheesi", "red=0,0,0,0 yellow=0,0,0,0 turn=red", 2, 2);
  CHECK(after_pass(stuck.rules, stuck.position, stuck.roll).sequel == Sequel::again_for_double);
  const Turn parted("parcheesi", "red=0,9,12,30 yellow=0,0,0,0 turn=red steps=3 parted=12:9", 0);
  CHECK(parted.stuck(9).obstacle == Obstacle::rejoins_blockade);
  CHECK_HAS(to_string(parted.position), "parted=9:12");
}

TEST_CASE("parted is refused without steps, without such pawns, and under other rules") {
  using enum PositionError::Cause;
  const auto cause_of = [](const char* rules, const std::string& fields) {
    return position_in(rules_of(rules), "red=0,9,9,72 yellow=0,0,0,0 turn=red " + fields)
        .error()
        .cause;
  };
  CHECK(cause_of("parcheesi", "parted=9:9") == needs_steps);
  CHECK(cause_of("parchis", "steps=20 parted=9:9") == unused_field);
  for (const char* pairs :
       {"9:12", "9:9,9:9", "0:9", "9:72", "9", "9:9:9", "a:b", "1:2,3:4,5:6", "9:265"})
    CHECK_MESSAGE(cause_of("parcheesi", std::string("steps=3 parted=") + pairs) == no_such_pawn,
                  std::string(pairs));
}

TEST_CASE("a step is wasted only if another move would keep it") {
  const auto waste = [](const Turn& turn, Progress from, int step) {
    return wasted_steps(turn.rules, turn.position, turn.moves, turn.move(from, step));
  };
  // The pawn on 53 can take only the 2, and the one on 51 either die, but not both.
  const Turn near_home("nigerian", "red=51,53,57,57 yellow=0,0,0,0 turn=red", 2, 5);
  CHECK(waste(near_home, 51, 2) == Hand{5});
  CHECK(waste(near_home, 51, 5).empty());
  CHECK(waste(near_home, 53, 2).empty());
  const Turn one_or_the_other("nigerian", "red=0,51,57,57 yellow=0,0,0,0 turn=red", 2, 5);
  CHECK(waste(one_or_the_other, 51, 2).empty());
  const Turn catching("parcheesi pawns=2", "red=56,60 yellow=0,28 turn=red", 1, 2);
  CHECK(waste(catching, 60, 2).empty());  // the 20 is lost, but was not in hand
}

TEST_CASE("a threat is by a die, by the sum, or by a whole roll") {
  const auto threats = [](const char* rules_text, const char* position, Progress pawn) {
    const Rules rules = rules_of(rules_text);
    std::set<std::string> found;
    for (const Threat& each : threats_to(rules, position_of(rules, position), red, pawn)) {
      found.insert(each.way == Threat::By::whole_roll
                       ? roll_text(each.roll)
                       : (each.way == Threat::By::die ? "die " : "sum ") +
                             std::to_string(each.pips));
    }
    return found;
  };
  using Found = std::set<std::string>;
  CHECK(threats("nigerian pawns=2", "red=0,32 yellow=2,20 turn=red", 32) ==
        Found{"die 4", "sum 4"});
  CHECK(threats("nigerian pawns=2", "red=0,32 yellow=2,57 turn=red", 32) == Found{"sum 4"});
  CHECK(threats("nigerian pawns=2", "red=0,30 yellow=0,0 turn=red", 30) == Found{"6-3"});
}

}  // namespace
}  // namespace ludo::test
