// Reading the arguments that name bots.
#pragma once

#include <memory>

#include "app/cli/arguments.hpp"
#include "bots/roster.hpp"

namespace ludo {

struct BotArguments {
  std::vector<std::string> commands;
  Argument timeout;
  Argument log;
};

Result<std::shared_ptr<Roster>> read_roster(const BotArguments& arguments);

}  // namespace ludo
