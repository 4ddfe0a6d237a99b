#pragma once

#include "game/config/settings.hpp"

namespace ludo {

/// The menu line by line, until a game is left or the input ends.
Result<> run_plain_menu(const Settings& settings);

}  // namespace ludo
