// Each command, and its arguments as they were typed. The commands check them, so that every
// error is in our words.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"

namespace ludo {

using Argument = std::optional<std::string>;

struct RulesArguments {
  Argument source;
  std::vector<std::string> house_rules;
};

struct DisplayArguments {
  Argument speed;
  bool plain = false;
  bool ascii = false;
};

struct PlayArguments {
  RulesArguments rules;
  Argument seats;
  Argument seed;
  Argument position;
  DisplayArguments display;
};

struct PerftArguments {
  RulesArguments rules;
  Argument depth;
  Argument position;
};

Result<> play_command(const PlayArguments& arguments);
Result<> rules_command(const Argument& name, RulesArguments arguments, bool as_toml);
Result<> moves_command(const RulesArguments& arguments);
Result<> perft_command(const PerftArguments& arguments);

}  // namespace ludo
