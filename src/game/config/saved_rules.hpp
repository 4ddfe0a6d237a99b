// The rules that a player has given a name, as files in the settings' folder.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "ludo/rules.hpp"

namespace ludo {

/// In alphabetical order, and without any that a preset of the first release hides.
std::vector<std::string> saved_rules_names();

/// The file of the rules with that name, in any letter case.
std::optional<std::string> saved_rules_path(std::string_view name);

struct RulesName {
  std::string name;
  std::string summary;
};

/// The presets that no saved rules hide, and then the saved rules.
std::vector<RulesName> all_rules_names();

/// Replaces any rules of that name.
Result<> save_rules(const std::string& name, const Rules& rules);

}  // namespace ludo
