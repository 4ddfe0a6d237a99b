#pragma once

#include <string>

#include "empires/rules/orders.hpp"

namespace ludo::empires {

/// Why the player who must act can't give that order, in a sentence. Empty if they can.
std::string why_not(const World& world, const Order& order);

/// Why no city can be founded on that square of the mover's path. Empty if one can.
std::string why_no_city(const World& world, Progress progress);

}  // namespace ludo::empires
