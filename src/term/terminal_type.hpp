// Choosing the description by which curses drives the terminal.
#pragma once

#include <string>

#include "term/curses.hpp"

namespace ludo {

/// Starts curses for the type in $TERM, with true colour if $COLORTERM announces it. A new
/// terminal's type is often unknown at the other end of ssh, and then the nearest type is used.
/// Returns null if there is none.
SCREEN* start_curses(const std::string& type);

}  // namespace ludo
