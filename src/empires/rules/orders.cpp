#include "empires/rules/orders.hpp"

#include "empires/rules/economy.hpp"

namespace ludo::empires {
namespace {

void add_city_orders(const World& world, Slot city, std::vector<Order>& orders) {
  for (int bought = 0; bought * world.numbers->trade_for_one <= world.mover().trade; ++bought)
    orders.emplace_back(MakeCulture{city, bought});
  orders.emplace_back(MakeResearch{city});
  for (const Line line : every<Line>) {
    for (int rank = 1; rank <= ranks; ++rank) orders.emplace_back(Recruit{city, line, rank});
  }
  for (const Building building : every<Building>) orders.emplace_back(Build{city, building});
}

void add_unit_orders(const World& world, Slot unit, std::vector<Order>& orders) {
  orders.insert(orders.end(), {FoundCity{unit}, Rest{unit}, Sacrifice{unit}});
  const int movement = movement_of(*world.numbers, world.mover(), world.turn.roll);
  const Stack stack = stack_at(world.mover(), world.mover().units[unit]->progress);
  for (int steps = 1; steps <= movement; ++steps) {
    orders.emplace_back(March{unit, steps});
    if (!stack.empty() && stack.front() == unit) orders.emplace_back(March{unit, steps, true});
  }
}

}  // namespace

Stack marchers_of(const Empire& empire, const March& march) {
  if (march.as_army) return stack_at(empire, empire.units[march.unit]->progress);
  Stack alone;
  alone.push_back(march.unit);
  return alone;
}

int trade_spent(const World& world, const Order& order) {
  const Numbers& numbers = *world.numbers;
  const auto to_add = [&](Slot city, int cost) {
    return trade_to_add(
        numbers, output_of(world, world.turn.colour, *world.mover().cities[city]).production, cost);
  };
  if (const auto* recruit = std::get_if<Recruit>(&order))
    return to_add(recruit->city, numbers.unit(recruit->line, recruit->rank).cost);
  if (const auto* build = std::get_if<Build>(&order))
    return to_add(build->city, numbers.buildings[build->building].cost);
  const auto* make = std::get_if<MakeCulture>(&order);
  return make != nullptr ? make->bought * numbers.trade_for_one : 0;
}

std::vector<Order> legal_orders(const World& world) {
  std::vector<Order> orders{Pass{}, Respond{true}, Respond{false}, Learn{}};
  for (const Government government : every<Government>) orders.emplace_back(Govern{government});
  for (const TechTrack field : every<TechTrack>) orders.emplace_back(Learn{field});
  for (const Slot city : slots_of(world.mover().cities)) add_city_orders(world, city, orders);
  for (const Slot unit : slots_of(world.mover().units)) add_unit_orders(world, unit, orders);
  std::erase_if(orders, [&](const Order& order) { return check(world, order).has_value(); });
  return orders;
}

}  // namespace ludo::empires
