#include "empires/bots/settling.hpp"

#include "empires/rules/economy.hpp"
#include "empires/rules/sites.hpp"

namespace ludo::empires {
namespace {

constexpr Worth any_city = 1000;

Worth worth_of_city(const World& world, const City& city, Victory aim) {
  // Production above the dearest building's cost has little use.
  constexpr int enough = 10;
  const Output output = output_of(world, world.turn.colour, city);
  return any_city + (80 * std::min(output.production, enough)) + (20 * output.production) +
         ((aim == Victory::technology ? 130 : 100) * output.trade) +
         ((aim == Victory::culture ? 70 : 30) * output.room);
}

}  // namespace

Worth SiteFinder::worth_from(Progress progress) const {
  constexpr int lookahead = 14;
  // A city at once is worth more than a slightly better city a turn later.
  constexpr int squares_for_a_turn = 5;
  constexpr int half_at = 60;
  if (world_.mover().has_all_cities()) return 0;
  Worth best = 0;
  for (Progress site = std::max(progress, gate);
       site <= std::min(road.ring_end, progress + lookahead); ++site) {
    const int delay = site + (site > progress ? squares_for_a_turn + (2 * (site - progress)) : 0);
    best = std::max(best, worth_at(site) * half_at / (half_at + delay));
  }
  return best;
}

Worth SiteFinder::worth_at(Progress progress) const {
  if (known_[progress]) return *known_[progress];
  Worth best = 0;
  for (const City& site : sites_round(*world_.numbers, world_.turn.colour, progress)) {
    const auto violation = check_site(world_, world_.turn.colour, site);
    if (!violation) best = std::max(best, worth_of_city(world_, site, aim_));
    // Where there are few sites, a scout waits for one to be cleared.
    const bool is_worth_waiting = world_.numbers->has_fixed_sites() && violation &&
                                  violation->kind != ViolationKind::too_near_city;
    if (is_worth_waiting || (violation && violation->kind == ViolationKind::hidden_ground))
      best = std::max(best, 3 * any_city / 2);
  }
  known_[progress] = best;
  return best;
}

std::optional<City> best_site(const World& world, Progress progress, Victory aim) {
  const Sites sites = sites_from(world, world.turn.colour, progress);
  if (sites.empty()) return std::nullopt;
  return std::ranges::max(sites, {},
                          [&](const City& site) { return worth_of_city(world, site, aim); });
}

std::optional<FoundCity> best_founding(const World& world, Victory aim) {
  for (const Slot slot : slots_of(world.mover().units)) {
    const Unit& unit = *world.mover().units[slot];
    if (const auto site = unit.is_soldier() ? std::nullopt : best_site(world, unit.progress, aim))
      return FoundCity{slot, site->offset};
  }
  return std::nullopt;
}

}  // namespace ludo::empires
