#pragma once

#include "ludo/board.hpp"
#include "ludo/rules.hpp"

namespace ludo {

/// About how many rolls a game takes, from a few that `medium` bots play on fixed dice. It takes
/// a millisecond or two. The colours must suit the rules.
int typical_rolls(const Rules& rules, ColourSet seated);

}  // namespace ludo
