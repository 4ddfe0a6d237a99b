#pragma once

#include <vector>

#include "ludo/moves.hpp"

namespace ludo {

/// The position as `colour` would find it, if nothing moved before its turn.
Position on_turn_of(Position position, Colour colour);

/// A move that would capture, if its colour were to roll now.
struct Threat {
  Colour by;
  Progress from;
  Roll roll;

  friend bool operator==(const Threat&, const Threat&) = default;
};

/// Every way in which one roll of an opponent captures that pawn, by all the rules in force.
std::vector<Threat> threats_to(const Rules& rules, const Position& position, Colour colour,
                               Progress progress);

}  // namespace ludo
