#pragma once

#include "app/arguments.hpp"
#include "game/event_loop.hpp"
#include "game/game_link.hpp"

namespace ludo {

/// Plays over standard input and output until the game, or the input at a prompt, ends.
Result<> play_plain(EventLoop& loop, GameLink& link, const Display& display);

}  // namespace ludo
