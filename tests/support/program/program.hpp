// Running the real program, with a home folder of its own.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/dice.hpp"
#include "support/temp_folder.hpp"

namespace ludo::test {

using Words = std::vector<std::string>;

struct Finished {
  int status;  ///< 128 and the signal's number, if one killed it
  std::string out;
  std::string err;
  long peak_kilobytes;
};

class Home : public TempFolder {
public:
  /// Runs the program to its end, in this folder and with no terminal.
  /// `prepare` runs in the child first.
  Finished run(const Words& arguments, std::string_view input = "",
               const std::function<void()>& prepare = {}) const;

  /// For a child process: it becomes the program. Draw its seed before the fork, or the next child
  /// has the same.
  [[noreturn]] void exec(const Words& arguments, Seed seed) const;

  /// The whole environment but HOME and the seed. Later entries win.
  Words environment{"LANG=C.UTF-8", "TERM=xterm-256color"};
};

int exit_status(int wait_status);
Words lines_of(const std::string& text);

}  // namespace ludo::test
