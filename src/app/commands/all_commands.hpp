// The list of commands. Each has its arguments, its flags and its action in one file here.
#pragma once

#include "app/cli/flags.hpp"

namespace ludo {

// To add a command, write NAME_command.cpp with the function `NAME_command`, and name that function
// in one of these two lists. They are in the order of --help.
// clang-format off
#define LUDO_PLAYERS_COMMANDS(COMMAND) \
  COMMAND(play_command) \
  COMMAND(empires_command) \
  COMMAND(empires_replay_command) \
  COMMAND(rules_command) \
  COMMAND(settings_command) \
  COMMAND(host_command) \
  COMMAND(join_command) \
  COMMAND(serve_command) \
  COMMAND(games_command) \
  COMMAND(replay_command) \
  COMMAND(export_command) \
  COMMAND(stats_command) \
  COMMAND(analyze_command) \
  COMMAND(puzzle_command) \
  COMMAND(hint_command)

#define LUDO_BOT_WRITERS_COMMANDS(COMMAND) \
  COMMAND(arena_command) \
  COMMAND(bot_command) \
  COMMAND(train_command) \
  COMMAND(bench_command) \
  COMMAND(moves_command) \
  COMMAND(perft_command) \
  COMMAND(empires_arena_command)
// clang-format on

#define LUDO_DECLARE_COMMAND(function) Command function(DisplayArguments& display);
LUDO_DECLARE_COMMAND(menu_command)
LUDO_PLAYERS_COMMANDS(LUDO_DECLARE_COMMAND)
LUDO_BOT_WRITERS_COMMANDS(LUDO_DECLARE_COMMAND)
#undef LUDO_DECLARE_COMMAND

/// All commands share `display`, since its flags may also come before a command's word.
CommandList all_commands(DisplayArguments& display);

}  // namespace ludo
