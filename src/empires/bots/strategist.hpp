// The hard bot. It has no plan: it tries each order, and asks its net who would then win.
#pragma once

#include <vector>

#include "empires/bots/net/net.hpp"
#include "empires/bots/plan.hpp"

namespace ludo::empires {

struct RatedOrder {
  Order order;
  /// The logarithm to base 2 of the odds of winning afterwards, with `unit_bits` after the point.
  int odds;
};

/// The orders worth a thought for the next city, unit or other matter of the player on turn.
std::vector<RatedOrder> rated_orders(const World& world, const Net& net);

Order best_order(const World& world, const Net& net);

}  // namespace ludo::empires
