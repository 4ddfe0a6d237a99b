// House rules drawn at random, for an all-round net to learn from.
#pragma once

#include "base/dice.hpp"
#include "bots/net/training_info.hpp"

namespace ludo {

/// A preset with anything from a few options to all of them changed. What the scope fixes is as
/// in `like`.
Rules draw_house_rules(const Rules& like, NetScope scope, Seed seed);

}  // namespace ludo
