// What a single roll could capture.
#pragma once

#include <vector>

#include "ludo/moves.hpp"

namespace ludo {

/// The position as `colour` would find it before its next roll, if nothing moved until then.
Position on_turn_of(Position position, Colour colour);

/// A move that would capture, if its colour were to roll now.
struct Threat {
  Colour by;
  Progress from;
  Roll roll;
  Capture capture;
};

/// Every capture that one roll of that colour allows, by all the rules in force. A six counts
/// although it is saved, and no bonus does.
std::vector<Threat> threats_by(const Rules& rules, const Position& position, Colour hunter);

/// Those of all opponents' threats that are to that pawn.
std::vector<Threat> threats_to(const Rules& rules, const Position& position, Colour colour,
                               Progress progress);

}  // namespace ludo
