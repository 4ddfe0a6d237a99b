#pragma once

#include "session/session.hpp"

namespace ludo {

/// The menu line by line, until a game is left or the input ends.
Result<> run_plain_menu(Session& session);

}  // namespace ludo
