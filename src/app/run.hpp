#pragma once

namespace ludo {

/// The whole program. Returns its exit status.
int run(int argc, char** argv);

}  // namespace ludo
