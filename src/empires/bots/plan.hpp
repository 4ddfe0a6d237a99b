// What a bot is after, and the order that serves it best in each phase.
#pragma once

#include "empires/rules/play.hpp"

namespace ludo::empires {

struct Plan {
  Victory aim = Victory::culture;
  ColourSet customers = {};  ///< players who may take an offer that no bot would
  int lookout = 2;           ///< how many turns away an enemy is when it counts as a threat
  bool hinders = true;       ///< it stirs unrest against a leader who is about to win
};

/// Tenths of a trade. Whole numbers, so that every machine makes the same choices.
using Worth = int;

/// The best of the orders that consider() is given, or else the order that it starts with.
class BestOrder {
public:
  explicit BestOrder(const Order& order, Worth worth = 0) : order_(order), worth_(worth) {}

  void consider(const Order& order, Worth worth) {
    if (worth > worth_) *this = BestOrder(order, worth);
  }
  const Order& order() const { return order_; }

private:
  Order order_;
  Worth worth_;
};

Order plan_upkeep(const World& world, const Plan& plan);
Order plan_trade(const World& world, const Plan& plan);
Order plan_production(const World& world, const Plan& plan);
Order plan_city(const World& world, const Plan& plan, Slot city);
Order plan_movement(const World& world, const Plan& plan);
Order plan_research(const World& world, const Plan& plan);

/// The price of the technology that the bot saves for, if it still wants a technology.
std::optional<int> savings_goal(const World& world, const Plan& plan);

/// The order that best serves the plan, for the player who must act.
inline Order follow(const World& world, const Plan& plan) {
  switch (world.turn.phase) {
    case Phase::upkeep: return plan_upkeep(world, plan);
    case Phase::trade: return plan_trade(world, plan);
    case Phase::production: return plan_production(world, plan);
    case Phase::movement: return plan_movement(world, plan);
    case Phase::research: break;
  }
  return plan_research(world, plan);
}

}  // namespace ludo::empires
