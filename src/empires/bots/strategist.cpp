#include "empires/bots/strategist.hpp"

#include "empires/bots/net/inputs.hpp"
#include "empires/bots/settling.hpp"
#include "empires/rules/economy.hpp"
#include "empires/rules/execute.hpp"
#include "empires/rules/race.hpp"

namespace ludo::empires {
namespace {

constexpr int one = 1 << unit_bits;
constexpr int certain = 1000 * one;

/// log2(2^a + 2^b), to within 0.1.
int soft_maximum(int a, int b) {
  const int closeness = std::max(0, (4 * one) - std::abs(a - b));
  return std::max(a, b) + (closeness * closeness / (16 * one));
}

bool has_won(const World& after) {
  return after.win || after.mover().coins >= after.numbers->coins_to_win;
}

class OrderRater {
public:
  OrderRater(const World& world, const Net& net) : world_(world), net_(net) {}

  int odds_after(const Order& order) {
    if (draw_kind_for(world_, order) != DrawKind::defender)
      return odds_in(preview_of(world_, order).world);
    const UnitFacts& range = range_of_draw(world_, order);
    int sum = 0;
    for (const Line line : ranked_lines) {
      for (int strength = range.weakest; strength <= range.strongest; ++strength) {
        World after = world_;
        Report report;
        carry_out(after, order, {strength, line}, report);
        sum += odds_in(after);
      }
    }
    return sum / (static_cast<int>(ranked_lines.size()) * (range.strongest - range.weakest + 1));
  }

private:
  int odds_in(const World& after) {
    if (has_won(after)) return certain;
    const PerColour<Inputs> inputs = inputs_of(after);
    int rivals = -certain;
    for (const Colour colour : turn_order(after.seated)) {
      // Most orders change nothing for most players.
      if (inputs[colour] != last_inputs_[colour]) scores_[colour] = score_of(net_, inputs[colour]);
      if (colour != after.turn.colour) rivals = soft_maximum(rivals, scores_[colour]);
    }
    last_inputs_ = inputs;
    return scores_[after.turn.colour] - rivals;
  }

  const World& world_;
  const Net& net_;
  PerColour<Inputs> last_inputs_;
  PerColour<int> scores_;
};

std::optional<Slot> unit_of(const Order& order) {
  return std::visit(
      [](const auto& each) -> std::optional<Slot> {
        if constexpr (requires { each.unit; }) return each.unit;
        return std::nullopt;
      },
      order);
}

/// Leaves out amounts of culture and ranks of soldiers that lie between the sensible ones.
bool is_worth_producing(const World& world, const Order& order) {
  const Empire& empire = world.mover();
  if (const auto* make = std::get_if<MakeCulture>(&order)) {
    const int most = empire.trade / world.numbers->trade_for_one;
    return make->bought <= 1 || make->bought == most / 2 || make->bought == most;
  }
  const auto* recruit = std::get_if<Recruit>(&order);
  if (recruit == nullptr || !has_ranks(recruit->line)) return true;
  if (recruit->rank == best_rank(*world.numbers, empire)) return true;
  return (recruit->rank == 1 || trade_spent(world, order) == 0) &&
         trade_spent(world, Recruit{recruit->city, recruit->line, recruit->rank + 1}) > 0;
}

/// The capital comes last, since it may have several orders with which to make up what is lacking.
void keep_next_city(const World& world, std::vector<Order>& orders) {
  const auto city = city_of(orders.back());
  std::erase_if(orders, [&](const Order& order) {
    return city_of(order) != city || !is_worth_producing(world, order);
  });
}

/// Lone ranged soldiers go first, to support an attack. Then the foremost goes, to make room.
Slot next_unit(const Empire& empire) {
  return std::ranges::max(slots_of(empire.units), {}, [&](Slot slot) {
    const Unit& unit = *empire.units[slot];
    const bool supports =
        has_keyword(unit.line, Keyword::ranged) && stack_at(empire, unit.progress).size() == 1;
    return std::tuple(!unit.has_acted, unit.is_soldier(), supports, unit.progress);
  });
}

/// The net knows nothing of sites, so a scout that can settle goes by SiteFinder.
std::optional<Order> order_for_settler(const World& world, Slot slot,
                                       const std::vector<Order>& orders) {
  const Unit& unit = *world.mover().units[slot];
  if (unit.is_soldier() || unit.progress == yard) return std::nullopt;
  const SiteFinder sites(world, nearest_victory(world, world.turn.colour));
  const Worth here = sites.worth_from(unit.progress);
  if (here == 0) return std::nullopt;
  BestOrder best(Rest{slot}, here);
  for (const Order& order : orders) {
    const auto* march = std::get_if<March>(&order);
    if (march != nullptr && march->unit == slot && !march->as_army)
      best.consider(order, sites.worth_from(unit.progress + march->steps));
  }
  return best.order();
}

void keep_next_unit(const World& world, std::vector<Order>& orders) {
  const Empire& empire = world.mover();
  for (const Order& order : orders) {
    const auto* march = std::get_if<March>(&order);
    if (march == nullptr) continue;
    const Progress end = end_of(world, *march);
    const bool may_win = end == goal || target_at(world, world.turn.colour, end);
    if (may_win && draw_kind_for(world, order) == DrawKind::none &&
        has_won(preview_of(world, order).world)) {
      orders = {Order(order)};
      return;
    }
  }
  const Slot slot = next_unit(empire);
  if (const auto order = order_for_settler(world, slot, orders)) {
    orders = {*order};
    return;
  }
  std::erase_if(orders, [&](const Order& order) {
    if (const auto* march = std::get_if<March>(&order))
      return std::ranges::count(marchers_of(empire, *march), slot) == 0;
    return unit_of(order) != slot ||
           (std::holds_alternative<Sacrifice>(order) && slots_of(empire.units).size() < most_units);
  });
}

/// The net's small errors would make a bot change its government to and fro, wander home, or throw
/// soldiers away. So such an order must be clearly the best.
int cost_of_whim(const World& world, const Order& order) {
  constexpr int slight = one / 32;
  if (const auto* march = std::get_if<March>(&order)) {
    const Colour colour = world.turn.colour;
    const Progress end = end_of(world, *march);
    const auto target = target_at(world, colour, end);
    if (!target || is_neutral(*target)) return 0;
    const Battle battle = battle_at(world, colour, marchers_of(world.mover(), *march), end);
    if (battle.is_won) return 0;
    return battle.defender.survivors() < battle.defender.soldiers ? 2 * slight : certain;
  }
  const bool is_whim = std::holds_alternative<Govern>(order) ||
                       std::holds_alternative<Withdraw>(order) ||
                       std::holds_alternative<Sacrifice>(order);
  return is_whim ? slight : 0;
}

}  // namespace

std::vector<RatedOrder> rated_orders(const World& world, const Net& net) {
  std::vector<Order> orders = legal_orders(world);
  if (world.turn.phase == Phase::production) keep_next_city(world, orders);
  if (world.turn.phase == Phase::movement) keep_next_unit(world, orders);
  if (orders.size() == 1) return {{orders.front(), 0}};
  OrderRater rater(world, net);
  std::vector<RatedOrder> rated;
  rated.reserve(orders.size());
  for (const Order& order : orders)
    rated.push_back({order, rater.odds_after(order) - cost_of_whim(world, order)});
  return rated;
}

Order best_order(const World& world, const Net& net) {
  return std::ranges::max(rated_orders(world, net), {}, &RatedOrder::odds).order;
}

}  // namespace ludo::empires
