// The lines of a save of Empires. docs/empires.md gives the format.
#pragma once

#include <string>
#include <string_view>

#include "empires/game/game.hpp"

namespace ludo::empires {

inline constexpr int save_version = 1;

std::string header_line(const Setup& setup);
std::string event_line(const Event& event);

Result<Setup> read_header(std::string_view line);
/// Whether the event fits the game is for the game to check.
Result<Event> read_event(std::string_view line);

}  // namespace ludo::empires
