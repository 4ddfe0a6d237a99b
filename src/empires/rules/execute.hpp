#pragma once

#include "empires/rules/play.hpp"

namespace ludo::empires {

/// Carries out the order alone, with nothing that follows from it. Returns whether the phase ends.
bool carry_out(World& world, const Order& order, Draw draw, Report& report);

struct Preview {
  World world;
  Report report;
};

/// What the order alone would do, if its draw were the middle of its range.
Preview preview_of(const World& world, const Order& order);

}  // namespace ludo::empires
