#pragma once

namespace ludo {

/// Thrown when a signal ends the program, so that everything is put away before it dies of that.
struct Interrupted {
  int signal;
};

/// The whole program. Returns its exit status.
int run(int argc, char** argv);

}  // namespace ludo
