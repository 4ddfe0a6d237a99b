#pragma once

#include "app/line_input.hpp"
#include "app/visit.hpp"
#include "game/config/settings.hpp"

namespace ludo {

/// Stays at the table over standard input and output, from its lobby until the game, or the input
/// at a prompt, ends. Then it puts the visit away.
Result<> visit_plain(EventLoop& loop, Visit& visit, const Settings& settings, LineInput& input);

}  // namespace ludo
