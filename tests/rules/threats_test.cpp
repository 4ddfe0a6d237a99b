#include "rules/threats.hpp"

#include "support/check.hpp"
#include "support/positions.hpp"

namespace ludo::test {
namespace {

using enum Colour;

std::vector<int> rolls_that_catch(const char* rules, const char* position, Progress reds) {
  std::vector<int> rolls;
  for (const Threat& threat :
       threats_to(rules_of(rules), position_of(rules_of(rules), position), red, reds))
    rolls.push_back(threat.roll.pips);
  return rolls;
}

TEST_CASE("a threat is a roll that would really capture") {
  CHECK(rolls_that_catch("kids", "red=0,33 yellow=2,5 turn=red", 33) == std::vector{2, 5});
  CHECK(rolls_that_catch("kids", "red=0,27 yellow=0,0 turn=red", 27) == std::vector{1, 6});
  CHECK(rolls_that_catch("classic", "red=0,30,30,33 yellow=0,0,0,2 turn=red", 33).empty());
  CHECK(rolls_that_catch("mobile", "red=0,0,0,35 yellow=0,0,0,5 turn=red", 35).empty());
  CHECK(rolls_that_catch("danish", "red=0,0,0,38 yellow=0,0,0,2 turn=red sixes=0", 38) ==
        std::vector{3});
}

}  // namespace
}  // namespace ludo::test
