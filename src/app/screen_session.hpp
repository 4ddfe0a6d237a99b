#pragma once

#include "app/arguments.hpp"
#include "game/event_loop.hpp"
#include "game/game_link.hpp"

namespace ludo {

/// Plays on the full screen until someone quits or the terminal goes away.
Result<> play_on_screen(EventLoop& loop, GameLink& link, const Display& display,
                        const std::vector<std::string>& notices);

}  // namespace ludo
