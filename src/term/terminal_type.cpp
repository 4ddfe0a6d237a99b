#include "term/terminal_type.hpp"

#include <cstdio>
#include <cstdlib>
#include <optional>

#include <unistd.h>

#include "base/environment.hpp"

// Last, since it defines a macro for each capability, such as `lines`.
#include <term.h>

namespace ludo {
namespace {

/// Nothing for a type that the system doesn't know.
std::optional<int> colours_of_type(const std::string& name) {
  int error = 0;
  if (setupterm(name.c_str(), STDOUT_FILENO, &error) != OK) return std::nullopt;
  const int count = tigetnum("colors");
  del_curterm(cur_term);
  return count;
}

bool announces_true_colour() {
  const std::string word = environment_variable("COLORTERM");
  // GNU screen hands the variable on, but not the colours.
  return (word == "truecolor" || word == "24bit") && environment_variable("STY").empty();
}

/// Curses takes a whole compiled description from $TERMINFO: here data/terminfo/ludo-direct.ti.
SCREEN* start_with_true_colour() {
  const std::string before = environment_variable("TERMINFO");
  setenv("TERMINFO", LUDO_DIRECT_TERMINFO, 1);
  SCREEN* screen = newterm("ludo-direct", stdout, stdin);
  before.empty() ? unsetenv("TERMINFO") : setenv("TERMINFO", before.c_str(), 1);
  return screen;
}

}  // namespace

SCREEN* start_curses(const std::string& type) {
  // Use the window's size, not $COLUMNS and $LINES, which may be left over from another window.
  use_tioctl(true);
  const std::string family = type.substr(0, type.find_first_of("-."));
  for (const std::string& name :
       {type, family + "-256color", family, std::string("xterm-256color"), std::string("xterm")}) {
    const auto colours = colours_of_type(name);
    if (!colours) continue;
    SCREEN* direct = colours == 256 && announces_true_colour() ? start_with_true_colour() : nullptr;
    return direct != nullptr ? direct : newterm(name.c_str(), stdout, stdin);
  }
  return nullptr;
}

}  // namespace ludo
