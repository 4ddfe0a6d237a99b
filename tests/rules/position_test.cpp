#include <type_traits>

#include "rules/position_text.hpp"
#include "support/check.hpp"
#include "support/positions.hpp"

namespace ludo::test {
namespace {

static_assert(std::is_trivially_copyable_v<Position> && sizeof(Position) <= 48);
static_assert(std::is_trivially_copyable_v<MoveList> && std::is_trivially_copyable_v<Outcome>);

TEST_CASE("a roll that no die has allows no move") {
  const Position position = position_of({}, "red=0,0,0,5 yellow=0,0,0,0 turn=red");
  for (const int pips : {-3, 0, 7}) CHECK(legal_moves({}, position, Roll{pips}).empty());
}

TEST_CASE("an outside program is told why a text is no position, if it asks") {
  PositionError error;
  CHECK_FALSE(parse_position({}, "red=0,0,0,99 yellow=0,0,0,0 turn=red", &error));
  CHECK((error.cause == PositionError::Cause::out_of_range && error.word == "99" &&
         error.limit == 57));
  CHECK_FALSE(parse_position({}, "red"));
}

TEST_CASE("a position reads the same however it is typed") {
  const Position position =
      position_of(Rules{}, "\t TURN = Red  Yellow=30, 12 ,12,0 red=0,0,5,57 sixes=1 tries=0 \r");
  CHECK(to_string(position) == "red=0,0,5,57 yellow=0,12,12,30 turn=red sixes=1");
}

TEST_CASE("a position that doesn't fit the rules is refused, with its cause") {
  using enum PositionError::Cause;
  struct Case {
    const char* rules;
    const char* text;
    PositionError::Cause cause;
  };
  const std::vector<Case> cases{
      {"kids", "", too_few_colours},
      {"kids", "red=0,0 turn=red", too_few_colours},
      {"kids", "red yellow=0,0", not_a_field},
      {"kids", "rde=0,0 yellow=0,0 turn=red", unknown_key},
      {"kids", "red=0,0 RED=0,0 turn=red", repeated_key},
      {"kids", "red=0,x yellow=0,0 turn=red", not_a_number},
      {"kids", "red=0,-1 yellow=0,0 turn=red", out_of_range},
      {"kids", "red=0,58 yellow=0,0 turn=red", out_of_range},
      {"kids", "red=0,4294967297 yellow=0,0 turn=red", out_of_range},
      {"kids board=40", "red=0,45 yellow=0,0 turn=red", out_of_range},
      {"kids", "red=0,0,0 yellow=0,0 turn=red", wrong_pawn_count},
      {"kids", "red=0,0 yellow=0,0 turn=pink", unknown_colour},
      {"kids", "red=0,0 yellow=0,0 turn=red sixes=3", out_of_range},
      {"kids third_six=play", "red=0,0 yellow=0,0 turn=red sixes=1", out_of_range},
      {"kids", "red=0,0 yellow=0,0 turn=red tries=1", out_of_range},
      {"kids teams=yes", "red=0,0 yellow=0,0 turn=red", teams_need_four},
      {"kids stacking=none", "red=5,5 yellow=0,0 turn=red", stacked},
      {"german pawns=1 teams=yes", "red=25 green=0 yellow=5 blue=0 turn=red", stacked},
      {"italian", "red=0,5,5,5 yellow=0,0,0,0 turn=red", stack_too_high},
      {"italian", "red=0,0,11,11 yellow=0,0,0,0 turn=red", stacked_on_start},
      {"italian", "red=0,0,42,42 yellow=0,0,0,0 turn=red", stacked_at_home},
      {"kids", "red=57,57 yellow=0,0", missing_from_done},
      {"kids", "red=0,57 yellow=0,0 done=red", done_too_soon},
      {"kids", "red=57,57 yellow=0,0 done=red,red", done_twice},
      {"kids", "red=0,0 yellow=0,0 done=blue", not_seated},
      {"kids", "red=0,0 yellow=0,0 turn=blue", not_seated},
      {"kids", "red=0,0 yellow=0,0", turn_missing},
      {"kids", "red=57,57 yellow=0,0 turn=yellow done=red", turn_after_end},
      {"kids play_on=yes", "red=57,57 green=0,0 blue=0,0 turn=red done=red", turn_of_finished},
  };
  for (const Case& each : cases) {
    INFO(std::string(each.text));
    const auto position = position_in(rules_of(each.rules), each.text);
    REQUIRE_FALSE(position.has_value());
    CHECK(position.error().cause == each.cause);
  }
}

}  // namespace
}  // namespace ludo::test
