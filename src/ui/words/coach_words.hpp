// What the coach says during a game.
#pragma once

#include <string>
#include <vector>

#include "coach/coach.hpp"
#include "coach/why.hpp"
#include "game/model/game.hpp"

namespace ludo {

/// "34.2%"
std::string win_text(double share);
/// "3.1 points", of winning chance.
std::string points_text(double share);
/// The difference of two chances as win_text shows them, so that the figures add up.
double shown_gap(double higher, double lower);
/// "blunder", "mistake", "a little worse" or "about equal"
std::string loss_word(double loss);

/// What follows the name of a move: any waste, how the hand goes on by the `later_steps`, and "It
/// comes out; but ...".
std::string tell_advice(const Game& game, const Advice& advice,
                        const std::vector<std::string>& later_steps);
/// The rest of the hand, by the numbers that the pawns have on the board before the move.
std::vector<std::string> numbered_steps(const Game& game, const Advice& advice);
/// "Move 2 comes out; but ...", or for a hand "Pawn 2 takes the 4. Then play ...".
std::string tell_numbered_why(const Game& game, const Advice& advice);
/// How the move compares with the others.
std::string tell_standing(const Hint& hint, const Advice& advice);
/// The move at hand, as "2: catch Green, 38.0%".
std::string advice_heading(const Game& game, const Advice& advice);
/// What the figures of a hint are, and whether they are rough.
std::vector<std::string> hint_notes(const Game& game, const Coach& coach);

std::string tell_rough();
std::string tell_hint_needs_roll();
std::string tell_tutor(bool is_on);
std::string tell_objection(double loss);
/// "Winning chances: Ada 34%, Green 66%."
std::string tell_chances(const Game& game, const WinChances& chances);

/// "19% from Green", or "none".
std::string risk_text(const Risk& risk, const Seats& seats);

}  // namespace ludo
