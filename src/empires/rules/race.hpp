// How near an empire is to each victory.
#pragma once

#include "empires/rules/world.hpp"

namespace ludo::empires {

struct VictoryProgress {
  int have = 0;
  int need = 1;
  /// Of the work, which for culture and technology grows with each step.
  int percent = 0;
};

/// For the military: the total that its two strongest soldiers would have, and the total that
/// beats the weakest enemy capital, both before any wounds.
VictoryProgress victory_progress(const World& world, Colour colour, Victory victory);

/// Of the three that need no battle.
Victory nearest_victory(const World& world, Colour colour);

/// The tracks that it is furthest along, as many as Space Flight needs.
SmallList<Field, count_of<Field>> leading_tracks(const Numbers& numbers, const Empire& empire);

}  // namespace ludo::empires
