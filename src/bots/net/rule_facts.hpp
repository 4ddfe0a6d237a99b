// What an all-round net is told of the rules. Its file depends on the order of these facts.
#pragma once

#include <array>

#include "ludo/rules.hpp"

namespace ludo {

using RuleFacts = std::array<bool, 46>;

/// A net file of version 1 has only this many of the facts.
inline constexpr int facts_in_version_1 = 32;

RuleFacts facts_of(const Rules& rules);

}  // namespace ludo
