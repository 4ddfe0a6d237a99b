// What the arenas of both games do alike.
#pragma once

#include "app/commands.hpp"
#include "lab/arena.hpp"

namespace ludo {

/// For arguments that give the number of games. It adds the seed to the setup.
Result<ArenaPlan> read_match(const ArenaArguments& arguments, const Setup& setup);

/// After the report: says why a match was short, and obeys a signal that stopped it.
Result<> end_match(const ArenaPlan& plan, const Standings& standings);

}  // namespace ludo
