// What the prompts of the five phases are made with.
#pragma once

#include "empires/ui/prompt/prompt.hpp"

namespace ludo::empires {

inline constexpr std::string_view key_for_nothing = "0";
inline constexpr std::string_view key_for_next = "n";
inline constexpr std::string_view key_for_return = "<";

Option order_option(const World& world, const Order& order, std::string label, std::string tag,
                    std::string detail);
Option draft_option(const Draft& draft, std::string label, std::string detail);

/// Gives the choices keys from 1 on, and adds them, the allowed choices first. A choice with no
/// options only holds a key's place, so that a key means the same in every turn.
void add_numbered(Prompt& prompt, std::vector<Choice> choices);
void add_keyed(Prompt& prompt, std::string_view key, Option option);

/// The plan by which a choice is suggested to the person on turn.
Plan advice_for(const World& world);
/// Does nothing if the prompt doesn't offer the order.
void highlight_order(Prompt& prompt, const Order& order);

/// What a city would yield, short enough for a list.
std::string site_tag(const World& world, const City& site);

Prompt upkeep_prompt(const World& world);
Prompt trade_prompt(const World& world, const Seats& seats, const Draft& draft);
Prompt production_prompt(const Game& game, const Draft& draft);
Prompt movement_prompt(const Game& game, const Draft& draft);
Prompt research_prompt(const World& world);

}  // namespace ludo::empires
