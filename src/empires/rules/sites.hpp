// Where a city may be founded.
#pragma once

#include "empires/rules/orders.hpp"

namespace ludo::empires {

/// Why the colour could not found that city, with a scout on its gate. Only the city's progress and
/// offset count, and they may be any at all.
std::optional<Violation> check_site(const World& world, Colour colour, const City& site);

using Sites = SmallList<City, 8>;

/// The cities that a scout on that square could think of, whether or not they are allowed.
Sites sites_round(const Numbers& numbers, Colour colour, Progress progress);
/// Those of them that are allowed now.
Sites sites_from(const World& world, Colour colour, Progress progress);

}  // namespace ludo::empires
