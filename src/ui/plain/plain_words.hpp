// The board in words, for those who can't see it. Each text ends its last line.
#pragma once

#include <string>

#include "game/game.hpp"

namespace ludo {

/// The rules' name and who plays which colour.
std::string plain_introduction(const Game& game);
/// Where every pawn is.
std::string plain_board(const Game& game);
/// The numbered moves of the roll at hand, and why the other pawns have none.
std::string plain_moves(const Game& game);
std::string plain_play(const Game& game, const Play& play);
/// Each player's rolls, and how likely they are.
std::string plain_dice(const Game& game);
/// The winner and the places.
std::string plain_result(const Game& game);

}  // namespace ludo
