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

}  // namespace ludo
