// What the player is told on standard error when a game is closed.
#pragma once

#include <string>

#include "base/files/journal.hpp"
#include "bots/roster.hpp"
#include "empires/game/game.hpp"
#include "game/model/game.hpp"

namespace ludo {

/// The command that goes on with the game, or shows it.
std::string next_step_for(const Game& game);
std::string next_step_for(const empires::Game& game);

/// Where the game is, or that it could not be saved.
void report_where_saved(Journal& journal, const std::string& next_step);
/// Warns of each outside bot that failed, since a screen may have cut the cause short.
void report_bot_faults(const Game& game);
/// Warns if the outside bots' log could not be written.
void report_log_error(const Roster& roster);

}  // namespace ludo
