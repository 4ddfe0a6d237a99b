// The arguments that the commands for playing over the network share.
#pragma once

#include "app/cli/arguments.hpp"
#include "game/table/online_requests.hpp"
#include "online/hosting.hpp"

namespace ludo {

struct ListenArguments {
  Argument address;
  Argument port;
};

struct TableOptionArguments {
  std::vector<std::string> allow;
  Argument wait;
  Argument turn_time;

  bool has_any() const { return !allow.empty() || wait || turn_time; }
};

Result<ListenAddress> read_listen_address(const ListenArguments& arguments);

/// `name` names the person at this keyboard, if no seats are given.
Result<TablePlan> read_plan(const GameArguments& game, const TableOptionArguments& options,
                            const Argument& code, const std::string& name, const Settings& settings,
                            const Roster& roster);

}  // namespace ludo
