// What the commands for playing over the network share.
#pragma once

#include "app/cli/arguments.hpp"
#include "app/visit.hpp"

namespace ludo {

Result<ListenAddress> read_listen_address(const ListenArguments& arguments);

bool has_table_options(const TableOptionArguments& arguments);
/// `name` is that of the person here, if no seats are given.
Result<TablePlan> read_plan(const PlayArguments& play, const TableOptionArguments& options,
                            const Argument& code, const std::string& name, const Settings& settings,
                            const Roster& roster);

/// The first person's in the settings' seats.
std::string usual_name(const Settings& settings);

/// On the full screen or line by line, to its end.
Result<> attend(EventLoop& loop, NewVisit visit, const Settings& settings,
                const std::shared_ptr<Roster>& roster, const std::vector<std::string>& notices);

}  // namespace ludo
