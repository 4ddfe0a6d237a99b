// What the saves of Empires say of the next game, and what to say of one that is left.
#pragma once

#include "empires/game/saves.hpp"
#include "game/config/settings.hpp"

namespace ludo::empires {

/// Those of the settings, with Empires's bots for Ludo's.
Seats usual_seats(const Settings& settings);
/// Those of the last game, if there was one.
Seats suggested_seats(const RecentGames& recent, const Settings& settings);

void tell_where_saved(Journal& journal, const Game& game);

}  // namespace ludo::empires
