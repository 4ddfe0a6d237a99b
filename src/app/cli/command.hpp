// A command and its flags, described once for the parser, --help and the shells' completion.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "app/cli/completers.hpp"
#include "base/error.hpp"

namespace ludo {

struct Flag {
  enum class Values : std::uint8_t { none, one, optional, repeated };

  std::string name;        ///< with its dashes, or in capitals for a positional argument
  std::string value_name;  ///< as --help shows it
  std::string help;        ///< empty for a flag that is there only to be refused
  Values values;
  std::function<void(const std::string& value)> take;
  Completer complete = {};

  bool is_positional() const { return !name.starts_with('-'); }
};

struct Command {
  std::string name;  ///< two words for a subcommand, which is listed after its parent
  std::string help;
  std::vector<Flag> flags;
  std::function<Result<>()> run;  ///< with what the flags have taken
  /// Runs before any subcommand of this command. If it fails, the subcommand is not run.
  std::function<Result<>()> before_subcommand = [] { return Result<>(); };
  std::string group = {};

  std::string word() const { return name.substr(name.find(' ') + 1); }
  /// Empty unless this is a subcommand.
  std::string parent() const { return word() == name ? "" : name.substr(0, name.find(' ')); }
};

struct CommandList {
  Command menu;  ///< for a command line that names no command
  std::vector<Command> all;

  /// The commands whose word may follow the parent's.
  std::vector<const Command*> under(const Command& parent) const;
};

}  // namespace ludo
