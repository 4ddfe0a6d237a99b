// How things stand, in sentences, for a page or for a listener.
#pragma once

#include <string>
#include <vector>

#include "empires/rules/world.hpp"
#include "game/model/setup.hpp"

namespace ludo::empires {

/// "12 trade, 4 culture, 2 coins"
std::string stores_text(const Empire& empire);
std::string buildings_text(const City& city);

std::string tell_city(const World& world, Colour colour, Slot city);
/// Its stores, government and technology, and then a line for each city and unit.
std::vector<std::string> tell_empire(const World& world, Colour colour);
/// How near it is to each victory.
std::string tell_race(const World& world, Colour colour);

/// Whatever is on that square of the viewer's path, in a few words. Empty if there is nothing.
std::string square_text(const World& world, const Seats& seats, Colour viewer, Progress progress);
/// A line for each such square, as the viewer counts them.
std::vector<std::string> tell_road(const World& world, const Seats& seats, Colour viewer);

}  // namespace ludo::empires
