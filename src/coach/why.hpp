// A move's reasons in a player's words.
#pragma once

#include <string>

#include "coach/coach.hpp"

namespace ludo {

/// What to call each colour.
using Names = PerColour<std::string>;

/// The nearest simple odds: "one time in three".
std::string odds_text(double chance);

/// "Green and Blue"
std::string names_text(const Names& names, ColourSet colours);

/// "the front pawn"
std::string pawn_text(OtherPawn pawn);

/// What the move does, with no subject, capital or full stop: "comes out; but lands in Green's
/// reach, where it would be caught one time in six". Of many reasons, the weightiest are given.
std::string why_text(const Advice& advice, const Names& names);

}  // namespace ludo
