// How things stand, in sentences, for a page or for a screen reader.
#pragma once

#include <string>
#include <vector>

#include "empires/rules/world.hpp"
#include "game/model/setup.hpp"

namespace ludo::empires {

/// "12 trade, 4 culture, 2 coins"
std::string stores_text(const Empire& empire);
std::string buildings_text(const City& city);

/// "9 production, 3 trade, 2 of 5 citizens". The city need not be founded yet.
std::string yields_text(const World& world, Colour colour, const City& city);

std::string tell_civilisation(const Numbers& numbers, Civilisation civilisation);
/// Empty for a player who neither leads nor trails.
std::string tell_standing(const Numbers& numbers, Standing standing);
std::string tell_city(const World& world, Colour colour, Slot city);
/// The empire's stores, government and technology, and then a line for each city and unit.
std::vector<std::string> tell_empire(const World& world, Colour colour);
/// How near the empire is to each victory.
std::string tell_race(const World& world, Colour colour);

/// Whatever is on that square of the viewer's path, in a few words. Empty if there is nothing.
std::string square_text(const World& world, const Seats& seats, Colour viewer, Progress progress);
/// A line for each square with something on it, numbered along the viewer's path.
std::vector<std::string> tell_road(const World& world, const Seats& seats, Colour viewer);

}  // namespace ludo::empires
