// What a player who can't see the board must know of the pawns around their own.
#pragma once

#include <string>

#include "game/model/game.hpp"

namespace ludo {

/// Of a ring square. Board 68 has printed numbers, and elsewhere each colour counts from its start.
int square_number(const Rules& rules, Colour colour, Progress progress);
/// "square 20", "lane square 3", "the yard"
std::string place_text(const Rules& rules, Colour colour, Progress progress);

/// A line for each pawn of the colour on turn: how far it has to go, who could catch it, and who
/// is near.
std::string plain_outlook(const Game& game);
/// A line for each pawn of the colour on turn that could be caught.
std::string plain_warnings(const Game& game);
/// What a move does to the safety of the mover's pawns, each sentence after a space.
std::string plain_dangers_of(const Game& game, const Move& move);

}  // namespace ludo
