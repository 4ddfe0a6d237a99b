#include "empires/rules/orders.hpp"

#include "empires/rules/economy.hpp"
#include "empires/rules/sites.hpp"

namespace ludo::empires {
namespace {

void add_upkeep_orders(const World& world, std::vector<Order>& orders) {
  orders.insert(orders.end(), {TakeBonus{false}, TakeBonus{true}});
  for (const Government government : every<Government>) orders.emplace_back(Govern{government});
  for (const Slot slot : slots_of(world.mover().units)) {
    const Unit& unit = *world.mover().units[slot];
    if (unit.is_soldier()) continue;
    for (const City& site : sites_from(world, world.turn.colour, unit.progress))
      orders.emplace_back(FoundCity{slot, site.offset});
  }
}

void add_city_orders(const World& world, Slot city, std::vector<Order>& orders) {
  for (int bought = 0; bought * world.numbers->trade_for_one <= world.mover().trade; ++bought)
    orders.emplace_back(MakeCulture{city, bought});
  orders.insert(orders.end(), {MakeResearch{city}, MakeWares{city}, Grow{city}, MintCoin{city}});
  for (const Line line : every<Line>) {
    for (int rank = 1; rank <= ranks; ++rank) orders.emplace_back(Recruit{city, line, rank});
  }
  for (const Building building : every<Building>) orders.emplace_back(Build{city, building});
}

void add_unit_orders(const World& world, Slot unit, std::vector<Order>& orders) {
  orders.insert(orders.end(), {Rest{unit}, Sacrifice{unit}, Withdraw{unit}});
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

std::optional<Slot> city_of(const Order& order) {
  if (std::holds_alternative<StirUnrest>(order)) return std::nullopt;
  return std::visit(
      [](const auto& each) -> std::optional<Slot> {
        if constexpr (requires { each.city; }) return each.city;
        return std::nullopt;
      },
      order);
}

Bill bill_for(const World& world, const Order& order) {
  const Numbers& numbers = *world.numbers;
  const Empire& empire = world.mover();
  const auto output = [&](Slot city) {
    return output_of(world, world.turn.colour, *empire.cities[city]);
  };
  if (const auto* recruit = std::get_if<Recruit>(&order))
    return {numbers.unit(recruit->line, recruit->rank).cost, output(recruit->city).for_recruiting};
  if (const auto* build = std::get_if<Build>(&order))
    return {numbers.buildings[build->building].cost, output(build->city).for_building};
  if (const auto* grow = std::get_if<Grow>(&order)) {
    return {numbers.growth_cost->after(empire.cities[grow->city]->citizens),
            output(grow->city).for_building};
  }
  if (const auto* mint = std::get_if<MintCoin>(&order))
    return {price_of_coin(world, world.turn.colour), output(mint->city).production};
  return {};
}

int trade_spent(const World& world, const Order& order) {
  const Numbers& numbers = *world.numbers;
  if (const auto* make = std::get_if<MakeCulture>(&order))
    return make->bought * numbers.trade_for_one;
  if (const auto* stir = std::get_if<StirUnrest>(&order)) return price_of_unrest(world, stir->city);
  const Bill bill = bill_for(world, order);
  return std::max(0, bill.cost - bill.production) * numbers.trade_for_one;
}

std::vector<Order> legal_orders(const World& world) {
  std::vector<Order> orders{Pass{}, Respond{true}, Respond{false}};
  const Empire& empire = world.mover();
  switch (world.turn.phase) {
    case Phase::upkeep: add_upkeep_orders(world, orders); break;
    case Phase::trade:
      for (Slot city = 0; city < most_cities; ++city) orders.emplace_back(StirUnrest{city});
      break;
    case Phase::production:
      for (const Slot city : slots_of(empire.cities)) add_city_orders(world, city, orders);
      break;
    case Phase::movement:
      for (const Slot unit : slots_of(empire.units)) add_unit_orders(world, unit, orders);
      break;
    case Phase::research:
      orders.emplace_back(Learn{});
      for (const TechTrack track : every<TechTrack>) orders.emplace_back(Learn{track});
      break;
  }
  std::erase_if(orders, [&](const Order& order) { return check(world, order).has_value(); });
  return orders;
}

}  // namespace ludo::empires
