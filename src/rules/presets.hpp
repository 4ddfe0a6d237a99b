#pragma once

#include <span>
#include <string_view>

#include "ludo/rules.hpp"

namespace ludo {

struct Preset {
  std::string_view name;
  const char* summary;  ///< untranslated
  Rules rules;
  /// The first release had no such preset, so a player may have rules of this name.
  bool is_added = false;
};

/// The first preset is the default.
std::span<const Preset> all_presets();
const Preset* find_preset(std::string_view name);
/// The preset with as many dice that differs from `rules` in the fewest options; the first of
/// equals.
const Preset& nearest_preset(const Rules& rules);

}  // namespace ludo
