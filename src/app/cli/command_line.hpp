#pragma once

#include "base/error.hpp"

namespace ludo {

/// Finds the command that the arguments ask for, and runs it.
Result<> run_command_line(int argc, char** argv);

}  // namespace ludo
