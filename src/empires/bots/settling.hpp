// Where a bot founds its cities.
#pragma once

#include "empires/bots/plan.hpp"

namespace ludo::empires {

/// Rates the sites ahead of the scouts of the player on turn. It doesn't look at hidden terrain.
/// The world must outlive this object.
class SiteFinder {
public:
  SiteFinder(const World& world, Victory aim) : world_(world), aim_(aim) {}

  /// What a scout is worth on that square, for the best site there or ahead; 0 with no site in
  /// view.
  Worth worth_from(Progress progress) const;

private:
  Worth worth_at(Progress progress) const;

  const World& world_;
  Victory aim_;
  mutable std::array<std::optional<Worth>, road.ring_end + 1> known_ = {};
};

/// The best city that the player on turn could found with a scout on that square.
std::optional<City> best_site(const World& world, Progress progress, Victory aim);
/// The best city that the player on turn could found now.
std::optional<FoundCity> best_founding(const World& world, Victory aim);

}  // namespace ludo::empires
