// What the commands for playing over the network share.
#pragma once

#include "app/arguments.hpp"
#include "app/visit.hpp"

namespace ludo {

Result<Doorway> read_doorway(const ListenArguments& arguments);

bool has_terms(const TermsArguments& arguments);
/// `name` is that of the person here, if no seats are given.
Result<TablePlan> read_plan(const PlayArguments& play, const TermsArguments& terms,
                            const Argument& code, const std::string& name, const Settings& settings,
                            const Roster& roster);

/// The first person's in the settings' seats.
std::string usual_name(const Settings& settings);

/// On the full screen or line by line, to its end.
Result<> attend(EventLoop& loop, NewVisit visit, const Settings& settings,
                const std::shared_ptr<Roster>& roster, const std::vector<std::string>& notices);

}  // namespace ludo
