// What a single roll could capture.
#pragma once

#include <cstdint>
#include <vector>

#include "ludo/moves.hpp"

namespace ludo {

/// The position as `colour` would find it before its next roll, if nothing moved until then.
Position on_turn_of(Position position, Colour colour);

/// A pawn that would capture, if its colour were to roll now.
struct Threat {
  Colour by;
  Progress from;
  Roll roll;
  Capture capture;
  /// What of the roll the capture takes. With `whole_roll` it is a pawn that comes out and goes on,
  /// or a double's further steps.
  enum class By : std::uint8_t { die, sum, whole_roll } way = By::die;
  int pips = roll.pips;  ///< of that die or sum
};

/// Every capture that one roll of that colour allows, by all the rules in force. A six counts
/// although it is saved, and no bonus does.
std::vector<Threat> threats_by(const Rules& rules, const Position& position, Colour hunter);

/// Those of all opponents' threats that are to that pawn.
std::vector<Threat> threats_to(const Rules& rules, const Position& position, Colour colour,
                               Progress progress);

}  // namespace ludo
