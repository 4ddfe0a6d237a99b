// What an all-round net is told of the rules. Its file depends on the order of these facts.
#pragma once

#include <array>

#include "ludo/rules.hpp"

namespace ludo {

using RuleFacts = std::array<bool, 48>;

/// A net file of version 1 has only this many of the facts.
inline constexpr int facts_in_version_1 = 32;
/// The facts from this one on are only in a net for two dice.
inline constexpr int facts_for_one_die = 46;

RuleFacts facts_of(const Rules& rules);

// Whether an option is set and the other rules let it have an effect.
bool can_backfire(const Rules& rules);
bool must_open_blockades(const Rules& rules);
bool fills_finish_in_order(const Rules& rules);

}  // namespace ludo
