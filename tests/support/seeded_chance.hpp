// In a program that links this, all that ludo would leave to the system's randomness (fresh seeds,
// secrets, codes) follows from LUDO_TEST_SEED, which may be any text or unset.
#pragma once

#include <string_view>

namespace ludo::test {

/// What is drawn from here on depends on the variable and this name, and not on earlier draws.
void restart_chance(std::string_view name);

}  // namespace ludo::test
