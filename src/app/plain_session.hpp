#pragma once

#include "app/line_input.hpp"
#include "game/config/settings.hpp"
#include "game/table/game_link.hpp"
#include "io/event_loop.hpp"

namespace ludo {

/// Plays over standard input and output until the game, or the input at a prompt, ends.
Result<> play_plain(EventLoop& loop, GameLink& link, const Settings& settings, LineInput& input);

}  // namespace ludo
