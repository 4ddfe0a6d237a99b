#pragma once

#include <optional>

#include "session/lines/line_driver.hpp"
#include "ui/screen.hpp"

namespace ludo {

/// Lists the saved games, ten at a time, and asks which to hear, to review or to continue. It
/// gives nothing if the person goes back or leaves, and an error if no game can be read.
Result<std::optional<Effect>> ask_for_saved_game(LineDriver& driver, bool reviews);

}  // namespace ludo
