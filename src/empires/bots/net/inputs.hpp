// What the net is told of each player. A change here needs a new net.
#pragma once

#include "empires/bots/net/net.hpp"
#include "empires/rules/world.hpp"

namespace ludo::empires {

/// For a world just after an order, before anything has followed from it: so in the research phase
/// the turn counts as over. A colour that is not seated has no inputs but zeros.
PerColour<Inputs> inputs_of(const World& world);

}  // namespace ludo::empires
