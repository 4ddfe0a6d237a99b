#pragma once

#include "app/visit.hpp"
#include "base/line_buffer.hpp"
#include "game/settings.hpp"

namespace ludo {

/// Stays at the table over standard input and output, from its lobby until the game, or the input
/// at a prompt, ends. Then it puts the visit away. `lines` has read whatever input came before.
Result<> visit_plain(EventLoop& loop, Visit& visit, const Settings& settings,
                     LineBuffer lines = {});

}  // namespace ludo
