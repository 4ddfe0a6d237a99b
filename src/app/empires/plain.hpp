#pragma once

#include "app/prompter.hpp"
#include "empires/game/saves.hpp"
#include "game/config/settings.hpp"

namespace ludo::empires {

/// Plays until the game ends or the person leaves, and then says where it is saved. Returns
/// whether it is over.
bool play_plain(Prompter& prompter, JournaledGame kept, const Settings& settings, bool explains);

/// For the menu: asks whether to go on with a game, or who plays a new one.
Result<> open_plain(Prompter& prompter, const Settings& settings);

}  // namespace ludo::empires
