// Keys and clicks from curses, which must have been started.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "grid/grid.hpp"
#include "grid/key.hpp"

namespace ludo {

/// A key, or the place of a click.
using Stroke = std::variant<Key, Point>;

void start_keyboard();
/// What ends the reports of the mouse, for when curses can't be called.
std::string mouse_off_sequence();

/// Those that are waiting, if any.
std::vector<Stroke> read_waiting_strokes();

}  // namespace ludo
