// Keeping the cities, and above all the capital.
#pragma once

#include "empires/bots/plan.hpp"

namespace ludo::empires {

/// Rates the defence of the cities of the player on turn. The world must outlive this object.
class CityDefence {
public:
  CityDefence(const World& world, const Plan& plan);

  /// How much safer an allowed order makes the cities; negative if the order lays a city open.
  Worth worth_of(const Order& order) const;

private:
  Worth danger_in(const World& world) const;

  const World& world_;
  int lookout_;
  SmallList<Slot, most_cities> threatened_;
  Worth danger_ = 0;
};

}  // namespace ludo::empires
