#include "lab/house_rules.hpp"

#include "support/check.hpp"
#include "support/positions.hpp"

namespace ludo::test {
namespace {

TEST_CASE("an all-round net learns only rules with spare pawns if it is for such rules") {
  constexpr int draws = 200;
  const auto draws_with_spares = [](const char* like) {
    int found = 0;
    for (Seed seed = 0; seed < draws; ++seed)
      found += spare_pawns_of(draw_house_rules(rules_of(like), NetScope::all_round, seed)) > 0;
    return found;
  };
  CHECK(draws_with_spares("classic pawns_to_win=2") == draws);
  CHECK(draws_with_spares("classic") > 0);
  CHECK(draws_with_spares("classic") < draws / 2);
}

TEST_CASE("a run from a checkpoint of format 1 draws the same rules with spare pawns as without") {
  for (Seed seed = 0; seed < 50; ++seed) {
    CHECK((draw_house_rules(rules_of("classic pawns_to_win=2"), NetScope::all_round_1, seed) ==
           draw_house_rules(rules_of("classic"), NetScope::all_round_1, seed)));
  }
}

}  // namespace
}  // namespace ludo::test
