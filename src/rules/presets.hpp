#pragma once

#include <span>
#include <string_view>

#include "ludo/rules.hpp"

namespace ludo {

struct Preset {
  std::string_view name;
  const char* summary;  ///< untranslated
  Rules rules;
};

/// The first is the default.
std::span<const Preset> all_presets();
const Preset* find_preset(std::string_view name);
/// The first of those that differ in the fewest options.
const Preset& nearest_preset(const Rules& rules);

}  // namespace ludo
