// Dice that no player can foresee, and that every player can check. docs/protocol.md has the
// formula.
#pragma once

#include <span>
#include <string>

#include "game/table/table.hpp"

namespace ludo {

/// Empty for a colour that no person began with.
using Contributions = PerColour<std::string>;

DiceSource fair_dice(const std::string& secret, const Contributions& contributions);

struct DiceProof {
  std::string commitment;
  Contributions contributions;
  std::string secret;
};

/// The number of rolls in the events, undone rolls too, if the proof gives every roll and any lot.
/// The events must be those of a game with that setup.
Result<int> check_dice(const DiceProof& proof, const Setup& setup, std::span<const Event> events);

}  // namespace ludo
