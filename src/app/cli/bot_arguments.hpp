// Reading the arguments that name bots.
#pragma once

#include <memory>

#include "app/commands.hpp"
#include "bots/roster.hpp"

namespace ludo {

Result<std::shared_ptr<Roster>> read_roster(const BotArguments& arguments);

/// Warns if the log could not be written.
void check_log(const Roster& roster);

}  // namespace ludo
