// Keeping the cities, and above all the capital.
#pragma once

#include "empires/bots/plan.hpp"

namespace ludo::empires {

/// For the player on turn. The world must outlive it.
class CityDefence {
public:
  CityDefence(const World& world, const Plan& plan);

  /// How much safer an allowed order makes them; it is negative if it lays one open.
  Worth worth_of(const Order& order) const;

private:
  Worth danger_in(const World& world) const;

  const World& world_;
  int lookout_;
  SmallList<Slot, most_cities> threatened_;
  Worth danger_ = 0;
};

}  // namespace ludo::empires
