#pragma once

#include "empires/rules/play.hpp"

namespace ludo::empires {

/// The order alone, with nothing that follows from it. Returns whether it ends its phase.
bool carry_out(World& world, const Order& order, Draw draw, Report& report);

struct Preview {
  World world;
  Report report;
};

/// What that order alone would do, if its draw were the middle one.
Preview preview_of(const World& world, const Order& order);

}  // namespace ludo::empires
