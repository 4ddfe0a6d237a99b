#pragma once

namespace ludo {

/// Thrown when a signal ends the program, so that all destructors run before it dies of the signal.
struct Interrupted {
  int signal;
};

}  // namespace ludo
