// A match of Ludo between bots, built in or outside.
#pragma once

#include "bots/roster.hpp"
#include "lab/match.hpp"

namespace ludo {

/// An error means that no game was played.
Result<Standings> run_arena(const ArenaPlan& plan, Roster& roster, const ArenaWatcher& watcher);

}  // namespace ludo
