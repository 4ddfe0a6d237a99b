#pragma once

#include <span>
#include <vector>

#include "rules/presets.hpp"
#include "support/positions.hpp"

namespace ludo::test {

/// The rules that the arguments name, as for rules_of; with no arguments, every preset.
inline std::vector<Preset> presets_named(std::span<char*> arguments) {
  if (arguments.empty()) return {all_presets().begin(), all_presets().end()};
  std::vector<Preset> presets;
  for (const char* name : arguments) presets.push_back({name, "", rules_of(name)});
  return presets;
}

}  // namespace ludo::test
