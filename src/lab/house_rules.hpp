// House rules drawn at random, for an all-round net to learn from.
#pragma once

#include "base/dice.hpp"
#include "ludo/rules.hpp"

namespace ludo {

/// A preset with anything from a few options to all of them changed. Its board, dice and `teams`
/// are those of `like`.
Rules draw_house_rules(const Rules& like, Seed seed);

}  // namespace ludo
