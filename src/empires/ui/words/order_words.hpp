// Standing orders in sentences.
#pragma once

#include <string>

#include "empires/game/standing_orders.hpp"

namespace ludo::empires {

/// What the cities and units that are still to act would do by their standing orders.
std::string tell_standing_orders(const Game& game);

/// What is new, so that the person must choose.
std::string tell_stop(StopReason reason);

}  // namespace ludo::empires
