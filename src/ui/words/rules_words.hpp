#pragma once

#include <string>
#include <vector>

#include "ludo/rules.hpp"

namespace ludo {

/// How to play under these rules, a paragraph for each topic. Options with no effect are left out.
std::vector<std::string> explain_rules(const Rules& rules);

}  // namespace ludo
