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

}  // namespace
}  // namespace ludo::test
