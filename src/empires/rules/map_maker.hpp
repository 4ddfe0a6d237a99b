// Drawing a map that favours no colour.
#pragma once

#include <functional>

#include "empires/rules/map.hpp"

namespace ludo::empires {

/// Whether each capital has the same land, which is good enough, and each quarter as much of each
/// terrain. With fixed sites, the quarters must be alike cell by cell, and each site good enough.
bool is_fair(const Numbers& numbers, const Map& map);

/// Each call of `draw` must give a number from 0 to 35.
Map draw_map(const Numbers& numbers, const std::function<int()>& draw);

}  // namespace ludo::empires
