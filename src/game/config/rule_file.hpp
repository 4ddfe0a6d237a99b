// Rules from a preset's name or a file, with house rules on top; and rules as such a file.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "game/model/setup.hpp"

namespace ludo {

Result<Rules> named_preset(std::string_view name);
/// Whether a source of rules can only be meant as a file.
bool is_rule_path(std::string_view source);

/// `source` names a preset, saved rules or else a file. Each house rule is "KEY=VALUE".
Result<Variant> load_variant(const std::string& source, std::span<const std::string> house_rules);

/// A rule file that sets and explains every option.
std::string rule_file_text(const Rules& rules);

}  // namespace ludo
