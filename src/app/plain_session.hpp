#pragma once

#include "base/line_buffer.hpp"
#include "game/game_link.hpp"
#include "game/settings.hpp"
#include "io/event_loop.hpp"

namespace ludo {

/// Plays over standard input and output until the game, or the input at a prompt, ends.
/// `lines` has read whatever of the input came before.
Result<> play_plain(EventLoop& loop, GameLink& link, const Settings& settings,
                    LineBuffer lines = {});

}  // namespace ludo
