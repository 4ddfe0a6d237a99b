#pragma once

#include "session/lines/line_driver.hpp"
#include "session/session.hpp"

namespace ludo {

/// Plays the session's game of Empires until it ends, or the driver does.
void play_empires_lines(Session& session, LineDriver& driver);

}  // namespace ludo
