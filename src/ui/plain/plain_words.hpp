// The board in words, for those who can't see it. Each text ends in a newline.
#pragma once

#include <string>

#include "game/stats/family.hpp"

namespace ludo {

/// The rules' name and who plays which colour.
std::string plain_introduction(const Game& game);
/// Empty without teams.
std::string plain_teams(const Game& game);
std::string plain_seats(const Seats& seats);
std::string plain_help(const Rules& rules, DiceMode dice);
/// Help for the commands that a table over the network adds.
std::string plain_network_help();
std::string plain_rules(const Rules& rules);
/// Where every pawn is; with a listener, also by the square numbers of the listener's colour.
std::string plain_board(const Game& game, std::optional<Colour> listener = std::nullopt);
/// The plays since the last turn of the colour on turn began.
std::string plain_log(const Game& game);
/// The numbered moves of the roll at hand, and why the other pawns have none. Only in
/// play does an empty line pick one.
std::string plain_moves(const Game& game, bool is_in_play = true);
std::string plain_play(const Game& game, const Play& play);
/// Each player's rolls, and how likely they are.
std::string plain_dice(const Game& game);
std::string plain_scores(const Family& family, const Seats& seats);
/// Empty unless the players have won or lost a few games in a row.
std::string plain_next_opponents(const Family& family, const Seats& seats);

/// The winner and the places.
std::string plain_result(const Game& game);

}  // namespace ludo
