// What plain mode says in place of the panes and the list. Each text ends in a newline.
#pragma once

#include "empires/ui/prompt/prompt.hpp"

namespace ludo::empires {

/// Every command word: the reports and the actions.
std::vector<std::string> plain_commands();
std::string plain_help();
std::string plain_rulebook(const Numbers& numbers);

/// The whole game, turn by turn.
std::string plain_record(const Game& game);

/// For a choice with several options. It is a sentence, with no newline.
std::string tell_amounts(const Choice& choice);
std::string plain_choices(const Prompt& prompt);
/// Every option of the choice, with its detail.
std::string plain_details(const Choice& choice);

/// None if the word asks for no report.
std::optional<std::string> plain_report(const Game& game, std::string_view word);

}  // namespace ludo::empires
