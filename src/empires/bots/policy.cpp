// Founding, governing, exchanging and research.
#include <span>

#include "empires/bots/city_defence.hpp"
#include "empires/bots/settling.hpp"
#include "empires/rules/economy.hpp"
#include "empires/rules/race.hpp"

namespace ludo::empires {
namespace {

/// What a bot asks for one culture at the least, and what it pays at the most.
constexpr int asking_price = 3;
constexpr int bidding_price = 2;

/// The order of research for a victory. Each mention of a track stands for its next level.
std::span<const TechTrack> research_order(Victory aim) {
  using enum TechTrack;
  static constexpr std::array for_culture{culture, society,      culture, architecture,
                                          society, architecture, culture, culture};
  static constexpr std::array for_technology{
      society,      growth,  architecture, growth,   architecture, architecture, society,
      culture,      culture, society,      society,  growth,       culture,      growth,
      architecture, culture, military,     military, military,     military};
  static constexpr std::array for_economy{growth,       society, growth,       architecture,
                                          architecture, growth,  architecture, growth};
  static constexpr std::array for_military{military, architecture, military,     growth,
                                           society,  military,     military,     society,
                                           society,  architecture, architecture, architecture};
  switch (aim) {
    case Victory::culture: return for_culture;
    case Victory::technology: return for_technology;
    case Victory::economy: return for_economy;
    case Victory::military: break;
  }
  return for_military;
}

using ResearchGoals = SmallList<TechTrack, count_of<TechTrack>>;

/// The tracks whose next level the bot wants, the most urgent first.
ResearchGoals research_goals(const Empire& empire, Victory aim) {
  ResearchGoals goals;
  Per<TechTrack, int> level;
  for (const TechTrack track : research_order(aim)) {
    if (level[track]++ == empire.known[track]) goals.push_back(track);
  }
  return goals;
}

/// Of a government or a bonus.
Worth worth_of_gains(const Gains& gains, const Empire& empire, Victory aim) {
  const int cities = static_cast<int>(slots_of(empire.cities).size());
  const bool builds = aim == Victory::military || aim == Victory::economy;
  const auto by_aim = [&](Victory victory, Worth if_so, Worth otherwise) {
    return aim == victory ? if_so : otherwise;
  };
  const Worth of_city = (10 * gains.trade) + (by_aim(Victory::culture, 30, 0) * gains.culture) +
                        (by_aim(Victory::technology, 20, 0) * gains.research) +
                        ((builds ? 8 : 3) * gains.production) + (3 * gains.building) +
                        (by_aim(Victory::military, 4, 1) * gains.recruiting) +
                        (by_aim(Victory::culture, 8, 4) * gains.citizens_once) + gains.defence;
  return (cities * of_city) + gains.loyalty + (40 * gains.capital_orders) +
         (by_aim(Victory::military, 20, 2) * (gains.battle + gains.attack + (4 * gains.generals))) +
         ((builds ? 15 : 0) * gains.movement) + (by_aim(Victory::economy, 60, 2) * gains.coins) +
         (by_aim(Victory::culture, 3, 1) * gains.culture_once) + gains.trade_once;
}

Order plan_bonus(const World& world, const Plan& plan) {
  const Empire& empire = world.mover();
  const StepBonuses& bonuses = world.numbers->step_bonuses[empire.bonuses];
  const CityDefence defence(world, plan);
  return TakeBonus{
      worth_of_gains(*bonuses.second, empire, plan.aim) + defence.worth_of(TakeBonus{true}) >
      worth_of_gains(bonuses.first, empire, plan.aim) + defence.worth_of(TakeBonus{false})};
}

/// Unrest in the city that yields most, once the leader is about to win.
std::optional<Order> plan_unrest(const World& world) {
  constexpr int too_near = 80;
  constexpr int dearest = 9;
  const auto leader = leader_of(world);
  if (!leader || nearest_percent(world, *leader) < too_near) return std::nullopt;
  BestOrder best(Pass{});
  for (const Slot city : slots_of(world.empires[*leader].cities)) {
    if (check(world, StirUnrest{city}) || price_of_unrest(world, city) > dearest) continue;
    const Output output = output_of(world, *leader, *world.empires[*leader].cities[city]);
    best.consider(StirUnrest{city}, output.trade + output.culture + output.research);
  }
  return std::holds_alternative<Pass>(best.order()) ? std::nullopt : std::optional(best.order());
}

bool is_good_offer(const World& world, const Exchange& offer, Victory aim) {
  constexpr int too_near = 75;
  if (offer.culture < 0)
    return offer.trade <= -offer.culture * (aim == Victory::culture ? bidding_price : 1);
  const int price = asking_price + (aim == Victory::culture ? 1 : 0);
  return offer.trade >= offer.culture * price &&
         victory_progress(world, world.turn.colour, Victory::culture).percent < too_near;
}

}  // namespace

Order plan_upkeep(const World& world, const Plan& plan) {
  const Empire& empire = world.mover();
  if (world.awaits_bonus()) return plan_bonus(world, plan);
  if (const auto founding = best_founding(world, plan.aim)) return *founding;
  const auto worth = [&](Government government) {
    return worth_of_gains(world.numbers->governments[government], empire, plan.aim);
  };
  const CityDefence defence(world, plan);
  BestOrder best(Pass{}, worth(empire.government));
  for (const Government government : every<Government>) {
    const Govern order{government};
    if (!check(world, order)) best.consider(order, worth(government) + defence.worth_of(order));
  }
  return best.order();
}

Order plan_trade(const World& world, const Plan& plan) {
  // A bot that made offers more often, or for less culture, would be a pest.
  constexpr int rounds_between_offers = 5;
  constexpr int least_culture = 3;
  if (world.turn.offer) return Respond{is_good_offer(world, *world.turn.offer, plan.aim)};
  if (const auto unrest = plan.hinders ? plan_unrest(world) : std::nullopt) return *unrest;
  if (plan.aim != Victory::culture || savings_goal(world, plan) ||
      world.round % rounds_between_offers != 0) {
    return Pass{};
  }
  for (const Colour other : all_colours) {
    const int culture = std::min(world.empires[other].culture, world.mover().trade / bidding_price);
    const Exchange offer{other, culture, culture * bidding_price};
    if (plan.customers.contains(other) && culture >= least_culture && !check(world, offer))
      return offer;
  }
  return Pass{};
}

std::optional<int> savings_goal(const World& world, const Plan& plan) {
  const Empire& empire = world.mover();
  const auto& costs = world.numbers->level_costs;
  if (tracks_completed(empire) >= world.numbers->tracks_for_space) return costs.back();
  const ResearchGoals goals = research_goals(empire, plan.aim);
  return goals.empty() ? std::nullopt : std::optional(costs[empire.known[goals.front()]]);
}

Order plan_research(const World& world, const Plan& plan) {
  if (!check(world, Learn{})) return Learn{};
  const Empire& empire = world.mover();
  const ResearchGoals goals = research_goals(empire, plan.aim);
  for (const TechTrack track : goals) {
    if (!check(world, Learn{track})) return Learn{track};
    // Another track would use up the savings for this track, unless little of them is left over.
    if (plan.aim != Victory::technology) return Pass{};
  }
  if (savings_goal(world, plan) || plan.aim == Victory::culture) return Pass{};
  // With no research goal left, trade would only go to waste.
  for (const TechTrack track : leading_tracks(*world.numbers, empire)) {
    if (empire.trade == world.numbers->most_trade && !check(world, Learn{track}))
      return Learn{track};
  }
  return Pass{};
}

}  // namespace ludo::empires
