// Choosing a victory by playing ahead.
#pragma once

#include "base/dice.hpp"
#include "empires/rules/world.hpp"

namespace ludo::empires {

/// The victory that the colour would reach soonest if the others stood still. The bot plays ahead
/// with dice of its own, and guesses the terrain that is hidden.
Victory quickest_aim(const World& world, Colour colour, Seed seed);

}  // namespace ludo::empires
