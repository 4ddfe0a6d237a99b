#pragma once

#include <string>

#include "empires/rules/orders.hpp"

namespace ludo::empires {

/// Why the player who must act can't give that order, in a sentence. Empty if they can.
std::string why_not(const World& world, const Order& order);

/// Why the player on turn could not found that city. Empty if they could.
std::string why_no_city(const World& world, const City& site);

}  // namespace ludo::empires
