// How near an empire is to each victory.
#pragma once

#include "empires/rules/world.hpp"

namespace ludo::empires {

struct VictoryProgress {
  int have = 0;
  int need = 1;
  /// The share of the work that is done. For culture and technology, each step takes more work.
  int percent = 0;
};

/// For a military victory, `have` is the total of the colour's two strongest soldiers, and `need`
/// the total that beats the weakest enemy capital, both before any wounds.
VictoryProgress victory_progress(const World& world, Colour colour, Victory victory);

/// The nearest of the three victories that need no battle.
Victory nearest_victory(const World& world, Colour colour);

/// The percent of that victory.
int nearest_percent(const World& world, Colour colour);
/// From this percent, people are warned of a player.
inline constexpr int close_to_winning = 80;

/// Sets each empire's standing, by the percent of its nearest victory.
void rank_empires(World& world);

/// The tracks that the empire is furthest along, as many as Space Flight needs.
SmallList<TechTrack, count_of<TechTrack>> leading_tracks(const Numbers& numbers,
                                                         const Empire& empire);

}  // namespace ludo::empires
