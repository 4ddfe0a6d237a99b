// What both kinds of menu, and the commands, propose before anyone has chosen.
#pragma once

#include <string>

#include "empires/game/saves.hpp"
#include "game/config/settings.hpp"
#include "game/table/online_requests.hpp"

namespace ludo {

/// The settings as their file has them, with no flags applied and no warning.
Settings stored_settings();

/// The rules, players and dice of the game last played. Before the first game they are what the
/// settings name, or else the rules of the player's country and three gentle opponents.
Setup suggested_setup(const Settings& settings);

/// The first person's name in the settings' seats.
std::string usual_name(const Settings& settings);
/// The table that was joined last, or else only a name.
Invitation suggested_invitation(const Settings& settings);

/// The settings' seats, with the bots of Empires for Ludo's.
Seats usual_empires_seats(const Settings& settings);
/// The seats of the last game of Empires, or else the usual ones.
Seats suggested_empires_seats(const empires::RecentGames& recent, const Settings& settings);

}  // namespace ludo
