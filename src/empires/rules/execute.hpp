#pragma once

#include "empires/rules/play.hpp"

namespace ludo::empires {

/// Gives the colour those of the gains that come once. Returns the coins, culture and trade that it
/// got, since trade above the limit is lost.
Gains grant(World& world, Colour colour, const Gains& gains);

/// Carries out the order alone, with nothing that follows from it. Returns whether the phase ends.
bool carry_out(World& world, const Order& order, Draw draw, Report& report);

struct Preview {
  World world;
  Report report;
};

/// What the order alone would do, if its draw were the middle of its range.
Preview preview_of(const World& world, const Order& order);

}  // namespace ludo::empires
