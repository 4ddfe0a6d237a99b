// The pages that open over a game or a replay.
#pragma once

#include <vector>

#include "coach/coach.hpp"
#include "game/model/game.hpp"
#include "game/table/online_status.hpp"
#include "ui/kit/text_page.hpp"

namespace ludo {

/// Every key of a game, with a sentence for each.
std::vector<KeyHint> all_game_keys(DiceMode dice);
/// Every key of a game at a table over the network, with a sentence for each.
std::vector<KeyHint> all_network_keys();
std::vector<KeyHint> all_coach_keys();

struct HelpKeys {
  std::vector<KeyHint> first;
  std::vector<KeyHint> of_coach;  ///< listed after the rules, which should start on the first page
};

/// The keys, the rules in force, and the signs on the board.
TextPage help_page(const HelpKeys& keys, const Variant& variant, bool ascii);
/// Each player's dice in this game.
TextPage dice_page(const Game& game, bool ascii);
TextPage hint_page(const Game& game, const Coach& coach, const Hint& hint);
/// The table's address and code, who is there, and the chat, open at its end.
TextPage online_page(const OnlineStatus& online, const Seats& seats);
/// The whole log, open at its end.
TextPage log_page(const Game& game);

/// A paragraph for each topic of the rules.
void add_rules(PageText& page, const Rules& rules);
/// A line for each key, in two columns.
void add_key_hints(PageText& page, const std::vector<KeyHint>& hints);

}  // namespace ludo
