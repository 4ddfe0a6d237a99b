#pragma once

#include "empires/rules/play.hpp"

namespace ludo::empires {

/// The order alone, with nothing that follows from it. Returns whether it ends its phase.
bool carry_out(World& world, const Order& order, Draw draw, Report& report);

}  // namespace ludo::empires
