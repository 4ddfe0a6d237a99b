// Choosing a victory by playing ahead.
#pragma once

#include "base/dice.hpp"
#include "empires/rules/world.hpp"

namespace ludo::empires {

/// The one that the colour would reach soonest if the others stood still. It plays with dice of
/// its own, and on terrain that it guesses where that is hidden.
Victory quickest_aim(const World& world, Colour colour, Seed seed);

}  // namespace ludo::empires
