// The options' values in a player's words.
#pragma once

#include <string>

#include "rules/conflicts.hpp"

namespace ludo {

/// "ends the turn" for "forfeit". A number stays as it is.
std::string option_word_text(const Rules& rules, const std::string& word);
std::string option_value_text(const Rules& rules, const Option& option);
std::string topic_text(Topic topic);

/// "Pawns each: 3; Teams: yes"
std::string tell_changes(const Rules& before, const Rules& after);

/// Why a value can't be chosen.
std::string tell_conflict(const Conflict& conflict);

}  // namespace ludo
