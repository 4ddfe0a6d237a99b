// The coach, for those who can't see the board. All but plain_advice end in a newline.
#pragma once

#include <string>

#include "coach/coach.hpp"
#include "game/model/game.hpp"

namespace ludo {

/// A move of the roll at hand: its name, its way, its chance and its reasons.
std::string plain_advice(const Game& game, const Advice& advice);

/// The moves, best first, under the numbers that play them.
std::string plain_hint(const Game& game, const Coach& coach, const Hint& hint);

/// Everyone's winning chances, given the roll at hand if there is one.
std::string plain_chances(const Game& game, const Coach& coach);

/// The risk for each pawn of the colour on turn: where it stands, and after each move.
std::string plain_risks(const Game& game);

}  // namespace ludo
