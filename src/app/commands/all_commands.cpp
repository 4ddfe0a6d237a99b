#include "app/commands/all_commands.hpp"

#include "base/text/translate.hpp"

namespace ludo {

CommandList all_commands(DisplayArguments& display) {
  CommandList commands{menu_command(display), {}};
  std::string group = tr("Commands for players");
#define LUDO_ADD_COMMAND(function) commands.all.emplace_back(function(display)).group = group;
  LUDO_PLAYERS_COMMANDS(LUDO_ADD_COMMAND)
  group = tr("Commands for bot writers");
  LUDO_BOT_WRITERS_COMMANDS(LUDO_ADD_COMMAND)
#undef LUDO_ADD_COMMAND
  return commands;
}

}  // namespace ludo
