#include "term/terminal_type.hpp"

#include <array>
#include <csignal>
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

/// Curses may set handlers of its own as it starts, so ours are set again afterwards.
SCREEN* start_as(const std::string& type) {
  constexpr std::array signals{SIGINT, SIGTERM, SIGTSTP, SIGWINCH};
  std::array<struct sigaction, signals.size()> ours{};
  for (std::size_t i = 0; i < signals.size(); ++i) sigaction(signals[i], nullptr, &ours[i]);
  SCREEN* screen = newterm(type.c_str(), stdout, stdin);
  for (std::size_t i = 0; i < signals.size(); ++i) sigaction(signals[i], &ours[i], nullptr);
  return screen;
}

/// Returns the old value. An empty value stands for a variable that is not set.
std::string exchange_variable(const char* name, const std::string& value) {
  std::string old = environment_variable(name);
  value.empty() ? unsetenv(name) : setenv(name, value.c_str(), 1);
  return old;
}

/// Curses takes a whole compiled description from $TERMINFO, if $TERM names it: here
/// data/terminfo/ludo-direct.ti.
SCREEN* start_with_true_colour() {
  const std::string type = exchange_variable("TERM", "ludo-direct");
  const std::string database = exchange_variable("TERMINFO", LUDO_DIRECT_TERMINFO);
  SCREEN* screen = start_as("ludo-direct");
  exchange_variable("TERM", type);
  exchange_variable("TERMINFO", database);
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
    return direct != nullptr ? direct : start_as(name);
  }
  return nullptr;
}

}  // namespace ludo
