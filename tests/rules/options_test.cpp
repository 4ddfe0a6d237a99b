#include "rules/presets.hpp"
#include "support/check.hpp"
#include "support/positions.hpp"

namespace ludo::test {
namespace {

TEST_CASE("the classic rules are the documented defaults") {
  CHECK(describe(rules_of("classic")) ==
        "classic board=52 pawns=4 pawns_to_win=all start_out=false pawns_out=1 "
        "first_player=highest-roll entry_rolls=6 entry_tries=1 entry_sum=false dice_count=1 "
        "roll_again_on=six third_six=forfeit "
        "save_sixes=false all_out_bonus=false stacking=blockade max_stack=4 "
        "blockade_stops_owner=false open_blockade=false stack_on_start=true safe_squares=none "
        "own_start_safe=false star_squares=none on_protected=share overshoot=forbid "
        "finish_jump=true goal_bonus=0 must_enter=false clear_start=true entry_capture=never "
        "must_capture=false capture_first=false capture_bonus=0 capture_goes_home=false "
        "teams=false play_on=false");
}

TEST_CASE("each preset differs from classic only as documented") {
  CHECK(all_presets().size() == 12);
  CHECK(rules_of("mobile") ==
        rules_of("classic roll_again_on=six,capture,goal stacking=protected safe_squares=1,9"));
  CHECK(rules_of("kids") == rules_of("classic pawns=2 entry_rolls=1,6 start_out=true"));
  CHECK(rules_of("brazilian") ==
        rules_of("classic entry_rolls=1,6 third_six=play overshoot=bounce"));
  CHECK(rules_of("italian") ==
        rules_of("classic board=40 first_player=random third_six=play "
                 "max_stack=2 blockade_stops_owner=true stack_on_start=false"));
  CHECK(rules_of("german") ==
        rules_of("classic board=40 third_six=play stacking=none start_out=true must_enter=true"));
  CHECK(rules_of("danish") ==
        rules_of("classic third_six=play entry_tries=3 stacking=protected safe_squares=9 "
                 "own_start_safe=true star_squares=5,12 on_protected=backfire overshoot=bounce"));
  CHECK(rules_of("indian") == rules_of("mobile capture_first=true save_sixes=true"));
  CHECK(rules_of("quick") ==
        rules_of("mobile capture_first=true start_out=true pawns_out=2 pawns_to_win=1"));
  CHECK(
      rules_of("parchis") ==
      rules_of(
          "classic board=68 entry_rolls=5 must_enter=true clear_start=false blockade_stops_owner=true "
          "safe_squares=1,8,13 all_out_bonus=true capture_bonus=20 goal_bonus=10 third_six=send_last "
          "entry_capture=when_full open_blockade=true"));
  CHECK(rules_of("parcheesi") ==
        rules_of("parchis open_blockade=false dice_count=2 entry_sum=true roll_again_on=double "
                 "third_six=send_foremost on_protected=forbid entry_capture=always"));
  CHECK(rules_of("nigerian") == rules_of("classic dice_count=2 third_six=play stacking=free "
                                         "own_start_safe=true capture_goes_home=true"));
}

TEST_CASE("names and values ignore letter case, and a dash is an underscore") {
  CHECK(rules_of("ITALIAN First-Player=HIGHEST_ROLL Play-On=On").first_player ==
        FirstPlayer::highest_roll);
  CHECK(rules_of("classic teams=YES").teams);
}

TEST_CASE("any rules survive being written as text") {
  Random random(1);
  for (int i = 0; i < 200; ++i) {
    const Rules rules = random_rules(random);
    CHECK(rules_of(describe(rules)) == rules);
  }
}

TEST_CASE("a value out of range is refused and changes nothing") {
  for (const char* setting :
       {"board=44", "pawns=0", "pawns=5", "pawns=1,2", "pawns=", "teams=1", "entry_rolls=none",
        "entry_rolls=1,7", "entry_tries=5", "max_stack=1", "safe_squares=18", "goal_bonus=15",
        "star_squares=1", "safe_squares=none,1"}) {
    INFO(std::string(setting));
    const auto sides = split(setting, '=');
    Rules rules;
    CHECK_FALSE(set_option(rules, *find_option(sides[0]), sides[1]).has_value());
    CHECK(rules == Rules{});
  }
}

TEST_CASE("options that contradict each other are found") {
  CHECK(find_conflict(rules_of("kids pawns_to_win=3"))->option->name == "pawns_to_win");
  CHECK(find_conflict(rules_of("italian overshoot=bounce"))->option->name == "overshoot");
  CHECK(find_conflict(rules_of("italian star_squares=5"))->option->name == "star_squares");
  CHECK(find_conflict(rules_of("classic safe_squares=14"))->option->name == "safe_squares");
  CHECK(find_conflict(rules_of("italian safe_squares=11"))->option->name == "safe_squares");
}

TEST_CASE("an option that merely has no effect is accepted") {
  CHECK(is_valid(rules_of("german max_stack=2 blockade_stops_owner=yes safe_squares=10")));
  CHECK(is_valid(rules_of("classic finish_jump=no teams=yes play_on=yes")));
}

TEST_CASE("rules made in code are checked too") {
  CHECK_FALSE(is_valid(Rules{.pawns = 400}));
  CHECK_FALSE(is_valid(Rules{.pawns = -1}));
  CHECK_FALSE(is_valid(Rules{.capture_bonus = 15}));
  CHECK_FALSE(is_valid(Rules{.pawns_to_win = 0}));
  CHECK_FALSE(is_valid(Rules{.entry_rolls = {}}));
  CHECK_FALSE(is_valid(Rules{.entry_rolls = {0}}));
  CHECK_FALSE(is_valid(Rules{.safe_squares = {9, 22}}));
}

}  // namespace
}  // namespace ludo::test
