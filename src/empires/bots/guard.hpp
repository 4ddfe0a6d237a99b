// Keeping the capital.
#pragma once

#include "empires/bots/plan.hpp"

namespace ludo::empires {

/// For the player on turn. The world must outlive it.
class Guard {
public:
  Guard(const World& world, const Plan& plan);

  /// How much safer an allowed order makes the capital; it is negative if it lays it open.
  Worth worth_of(const Order& order) const;

private:
  Worth peril_in(const World& world) const;

  const World& world_;
  int lookout_;
  bool is_needed_;
  Worth peril_;
};

}  // namespace ludo::empires
