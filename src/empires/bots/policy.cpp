// Founding, governing, exchanging and research.
#include <span>

#include "empires/bots/city_defence.hpp"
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
      society, growth,  architecture, growth, architecture, architecture, society,      culture,
      culture, society, society,      growth, culture,      growth,       architecture, culture};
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
  for (const TechTrack field : research_order(aim)) {
    if (level[field]++ == empire.known[field]) goals.push_back(field);
  }
  return goals;
}

Worth worth_of_government(const Gains& gains, const Empire& empire, Victory aim) {
  const int cities = static_cast<int>(slots_of(empire.cities).size());
  const bool builds = aim == Victory::military || aim == Victory::economy;
  return (cities * ((10 * gains.trade) + ((aim == Victory::culture ? 30 : 0) * gains.culture) +
                    ((builds ? 8 : 3) * gains.production))) +
         ((aim == Victory::military ? 20 : 2) * gains.battle) +
         ((builds ? 15 : 0) * gains.movement);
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
  for (const Slot unit : slots_of(empire.units)) {
    if (!check(world, FoundCity{unit})) return FoundCity{unit};
  }
  const auto worth = [&](Government government) {
    return worth_of_government(world.numbers->governments[government], empire, plan.aim);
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
  for (const TechTrack field : goals) {
    if (!check(world, Learn{field})) return Learn{field};
    // Another track would use up the savings for this track, unless little of them is left over.
    if (plan.aim != Victory::technology) return Pass{};
  }
  if (savings_goal(world, plan) || plan.aim == Victory::culture) return Pass{};
  // With no research goal left, trade would only go to waste.
  for (const TechTrack field : leading_tracks(*world.numbers, empire)) {
    if (empire.trade == world.numbers->most_trade && !check(world, Learn{field}))
      return Learn{field};
  }
  return Pass{};
}

}  // namespace ludo::empires
