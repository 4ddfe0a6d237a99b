#include "bots/net/blockade_inputs.hpp"

#include <algorithm>

#include "bots/net/inputs.hpp"
#include "bots/net/shipped.hpp"
#include "support/check.hpp"
#include "support/positions.hpp"

namespace ludo::test {
namespace {

BlockadeFacts blockade_facts_in(const char* house, const char* position, Colour colour) {
  const Rules rules = rules_of(house);
  return blockade_facts(rules, position_of(rules, position), colour);
}

TEST_CASE("a colour is shut in if a pawn that it needs is behind an opposing blockade") {
  // Yellow meets Red's 20 on its own 46.
  const auto is_shut_in = [](const char* house, const char* position) {
    return blockade_facts_in(house, position, Colour::yellow).shut_in_by.contains(Colour::red);
  };
  CHECK(is_shut_in("classic pawns_to_win=2", "red=0,0,20,20 yellow=0,9,45,47 turn=red"));
  CHECK(!is_shut_in("classic pawns_to_win=2", "red=0,0,20,20 yellow=0,9,47,48 turn=red"));
  CHECK(is_shut_in("classic pawns_to_win=3", "red=0,0,20,20 yellow=0,9,47,48 turn=red"));
  CHECK(!is_shut_in("classic pawns_to_win=2", "red=0,0,20,21 yellow=0,9,44,45 turn=red"));
  CHECK(!is_shut_in("classic pawns_to_win=2 teams=true",
                    "red=0,0,20,20 green=0,0,0,0 yellow=0,9,44,45 blue=0,0,0,0 turn=red"));
}

TEST_CASE("a blockade lasts while its owner's other pawns can play every face") {
  const auto facts = [](const char* house, const char* position) {
    return blockade_facts_in(house, position, Colour::red);
  };
  const char* const near_home = "red=20,20,55,57 yellow=0,0,0,0 turn=red";
  CHECK(facts("classic pawns_to_win=2", near_home).own == 20);
  CHECK(facts("classic pawns_to_win=2", near_home).room == 2);
  CHECK(facts("classic pawns_to_win=2", near_home).breaking_faces == 4);
  CHECK(facts("brazilian pawns_to_win=2", near_home).breaking_faces == 0);
  CHECK(facts("brazilian pawns_to_win=2 open_blockade=true", near_home).breaking_faces == 1);
  CHECK(facts("classic pawns_to_win=2", "red=0,20,20,57 yellow=0,0,0,0 turn=red").breaking_faces ==
        5);
  // Red meets Yellow's 8 on its own 34.
  CHECK(facts("classic pawns_to_win=2", "red=20,20,30,57 yellow=0,0,8,8 turn=red").room == 3);
  // And Green's on its own 21.
  CHECK(facts("classic pawns_to_win=2", "red=5,5,16,57 green=0,0,8,8 turn=red").room == 4);
  CHECK(facts("italian pawns_to_win=2", "red=17,20,20,44 yellow=0,0,0,0 turn=red").room == 2);
  CHECK(!facts("classic pawns_to_win=2", "red=0,0,53,53 yellow=0,0,0,0 turn=red").own);
}

TEST_CASE("only a net for spare pawns is shown blockades, and only where a pair is one") {
  const auto sees_blockades = [](const char* house) {
    const Rules rules = rules_of(house);
    const NetInputs inputs =
        InputFinder(rules, nearest_net(rules, 2, NetScope::all_round)->training_info)
            .inputs_of(position_of(rules, "red=0,9,20,20 yellow=0,0,3,5 turn=red"));
    return std::ranges::any_of(inputs, [](NetInput one) { return one.row >= first_blockade_row; });
  };
  CHECK(sees_blockades("classic pawns_to_win=2"));
  CHECK(!sees_blockades("classic"));
  CHECK(!sees_blockades("mobile pawns_to_win=2"));
}

}  // namespace
}  // namespace ludo::test
