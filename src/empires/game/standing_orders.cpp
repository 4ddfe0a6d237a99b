#include "empires/game/standing_orders.hpp"

#include "empires/rules/economy.hpp"
#include "empires/rules/execute.hpp"
#include "empires/rules/race.hpp"
#include "empires/rules/sites.hpp"
#include "empires/rules/threats.hpp"

namespace ludo::empires {
namespace {

using Stopped = tl::unexpected<StopReason>;

/// The latest entry of the mover's own turns that passes the test.
template <typename Test>
const Entry* latest(const Game& game, const Test& test) {
  const auto found =
      std::ranges::find_if(game.history().rbegin(), game.history().rend(), [&](const Entry& entry) {
        return entry.before.turn.colour == game.world().turn.colour && test(entry);
      });
  return found != game.history().rend() ? &*found : nullptr;
}

/// The world at the mover's first decision in that phase of the last round, if there was one.
const World* last_round_in(const Game& game, Phase phase) {
  const World& world = game.world();
  const auto found = std::ranges::find_if(game.history(), [&](const Entry& entry) {
    return entry.before.round == world.round - 1 && entry.before.turn.colour == world.turn.colour &&
           entry.before.turn.phase == phase;
  });
  return found != game.history().end() ? &found->before : nullptr;
}

template <typename Kind>
int count_allowed(const World& world) {
  return static_cast<int>(std::ranges::count_if(
      legal_orders(world), [](const Order& order) { return std::holds_alternative<Kind>(order); }));
}

bool could_fall(const World& world, Progress progress) {
  return winning_threat_at(world, world.turn.colour, progress).has_value();
}

/// Whether the mover's capital could be taken, or another city that was safe in `before`.
bool is_in_new_danger(const World& world, const World* before) {
  return std::ranges::any_of(slots_of(world.mover().cities), [&](Slot slot) {
    const Progress city = world.mover().cities[slot]->progress;
    return could_fall(world, city) &&
           (slot == capital_slot || before == nullptr || !city_at(before->mover(), city) ||
            !could_fall(*before, city));
  });
}

StandingOrder in_upkeep(const Game& game) {
  const World& world = game.world();
  if (world.awaits_bonus()) return Stopped(StopReason::bonus);
  if (count_allowed<FoundCity>(world) > 0) return Stopped(StopReason::can_found);
  const World* before = last_round_in(game, Phase::production);
  const int known = before != nullptr ? before->mover().known[TechTrack::society] : 0;
  if (world.mover().known[TechTrack::society] > known && !world.turn.has_governed)
    return Stopped(StopReason::new_government);
  return Pass{};
}

/// Unrest is worth a thought against a new leader, or one who is about to win.
StandingOrder in_trade(const Game& game) {
  const World& world = game.world();
  if (count_allowed<StirUnrest>(world) == 0) return Pass{};
  const Colour leader = *leader_of(world);
  const World* before = last_round_in(game, Phase::production);
  const bool is_news = before == nullptr || leader_of(*before) != leader ||
                       nearest_percent(world, leader) >= close_to_winning;
  return is_news ? Stopped(StopReason::can_hinder) : StandingOrder(Pass{});
}

/// Whether a technology lets the city have a building that it could not have in `before`.
bool has_new_building(const World& world, const World& before, Slot slot) {
  const Numbers& numbers = *world.numbers;
  const City& city = *world.mover().cities[slot];
  return std::ranges::any_of(every<Building>, [&](Building building) {
    const BuildingFacts& facts = numbers.buildings[building];
    return facts.architecture > before.mover().known[TechTrack::architecture] &&
           facts.architecture <= world.mover().known[TechTrack::architecture] &&
           (!facts.replaces || city.has[*facts.replaces]);
  });
}

/// Research doesn't keep, so it is lost if all that the cities can make buys no technology.
bool is_research_useless(const World& world) {
  World funded = world;
  funded.turn.phase = Phase::research;
  for (const auto& city : world.mover().cities) {
    if (city && !city->has_acted)
      funded.turn.research += output_of(world, world.turn.colour, *city).research;
  }
  return count_allowed<Learn>(funded) == 0;
}

/// The world as it will be in this turn's production, with the trade collected.
World at_production(World world) {
  if (std::exchange(world.turn.phase, Phase::production) == Phase::upkeep) {
    int& trade = world.mover().trade;
    trade = std::min(world.numbers->most_trade, trade + income_of(world, world.turn.colour));
  }
  return world;
}

StandingOrder order_of_city(const Game& game, const World& world, Slot city) {
  const Entry* last = latest(game, [&](const Entry& entry) {
    return city_of(entry.order) == city || !entry.before.mover().cities[city];
  });
  if (last == nullptr || city_of(last->order) != city) return Stopped(StopReason::idle_city);
  Order order = last->order;
  if (std::holds_alternative<Build>(order) || std::holds_alternative<Recruit>(order))
    return Stopped(StopReason::idle_city);
  if (has_new_building(world, last->before, city)) return Stopped(StopReason::new_building);

  const Numbers& numbers = *world.numbers;
  const int trade = world.mover().trade;
  if (auto* make = std::get_if<MakeCulture>(&order)) {
    const int most = trade / numbers.trade_for_one;
    const bool spent_all = make->bought == last->before.mover().trade / numbers.trade_for_one;
    make->bought = spent_all && make->bought > 0 ? most : std::min(make->bought, most);
    return order;
  }
  if (check(world, order)) return Stopped(StopReason::idle_city);
  if (trade_spent(world, order) > last->report.trade_paid) return Stopped(StopReason::dearer_order);
  if ((std::holds_alternative<MakeResearch>(order) && is_research_useless(world)) ||
      (std::holds_alternative<MakeWares>(order) && trade == numbers.most_trade)) {
    return Stopped(StopReason::useless_order);
  }
  return order;
}

StandingOrder in_production(const Game& game) {
  std::optional<Order> first;
  for (const Slot city : slots_to_act(game.world().mover().cities)) {
    const StandingOrder order = standing_order_of_city(game, city);
    if (!order) return order;
    if (!first) first = *order;
  }
  return *first;
}

/// A move is safe if afterwards neither the unit nor one more city could be beaten.
enum class Caution : std::uint8_t { no_battle, safe };

/// The march with as many steps as are allowed, start no battle, and are safe if that is asked for.
std::optional<March> furthest_march(const World& world, March march, Caution caution) {
  march.steps = movement_of(*world.numbers, world.mover(), world.turn.roll);
  for (; march.steps > 0; --march.steps) {
    const Progress end = end_of(world, march);
    if (check(world, march) || target_at(world, world.turn.colour, end)) continue;
    if (caution == Caution::no_battle) return march;
    const World after = preview_of(world, march).world;
    if (!is_in_new_danger(after, &world) && !could_fall(after, end)) return march;
  }
  return std::nullopt;
}

/// Whether the unit, or its army, has a battle in reach that it would more likely win than lose.
bool can_win_battle(const World& world, Slot slot, Posture posture) {
  const Colour colour = world.turn.colour;
  for (const Order& order : legal_orders(world)) {
    const auto* march = std::get_if<March>(&order);
    if (march == nullptr) continue;
    const Stack stack = marchers_of(world.mover(), *march);
    const Progress end = end_of(world, *march);
    const auto target = target_at(world, colour, end);
    if (!target || std::ranges::count(stack, slot) == 0) continue;
    if (!is_neutral(*target)) {
      if (battle_at(world, colour, stack, end).is_won) return true;
    } else if (posture == Posture::marches) {
      // A camp or a village is no news to a unit that was told to stay near it.
      const Odds odds = odds_against_neutral(
          *world.numbers, Forces(world, colour).attacker(stack, end, std::nullopt));
      if (2 * odds.wins > odds.cases) return true;
    }
  }
  return false;
}

bool could_settle(const World& world, const Unit& unit) {
  if (unit.is_soldier() || world.mover().has_all_cities()) return false;
  const int movement = movement_of(*world.numbers, world.mover(), world.turn.roll);
  for (Progress square = unit.progress; square <= unit.progress + movement; ++square) {
    for (const City& site : sites_round(*world.numbers, world.turn.colour, square)) {
      const auto violation = check_site(world, world.turn.colour, site);
      // A camp, an enemy or hidden land bars a site only for now.
      if (!violation || (violation->kind != ViolationKind::too_near_city &&
                         violation->kind != ViolationKind::on_water)) {
        return true;
      }
    }
  }
  return false;
}

StandingOrder march_on(const Game& game, Slot slot) {
  const World& world = game.world();
  const Progress start = world.mover().units[slot]->progress;
  const auto marchers = std::ranges::count_if(stack_at(world.mover(), start), [&](Slot each) {
    return !world.mover().units[each]->has_acted && posture_of(game, each) == Posture::marches;
  });
  const March onward{slot, 0, marchers == most_on_a_square};
  if (const auto march = furthest_march(world, onward, Caution::safe)) return *march;
  const auto unsafe = furthest_march(world, onward, Caution::no_battle);
  if (!unsafe) return Stopped(StopReason::idle_unit);
  if (is_in_new_danger(preview_of(world, *unsafe).world, &world))
    return Stopped(StopReason::danger);
  // Where staying is no safer, there is nothing to weigh.
  return could_fall(world, start) ? StandingOrder(*unsafe) : Stopped(StopReason::unit_in_danger);
}

/// The foremost unit marches first, to make room. The units that hold rest as the phase ends.
StandingOrder in_movement(const Game& game) {
  const auto& units = game.world().mover().units;
  auto slots = slots_to_act(units);
  std::ranges::stable_sort(slots, {}, [&](Slot slot) { return units[slot]->progress; });
  Order next = Pass{};
  for (const Slot slot : slots) {
    const StandingOrder order = standing_order_of_unit(game, slot);
    if (!order) return order;
    if (std::holds_alternative<March>(*order)) next = *order;
  }
  return next;
}

/// A person who learnt nothing in the last turn goes on saving, until that buys more or wastes
/// trade.
StandingOrder in_research(const Game& game) {
  const World& world = game.world();
  const World* before = last_round_in(game, Phase::research);
  if (before == nullptr || before->mover().known != world.mover().known ||
      count_allowed<Learn>(world) > count_allowed<Learn>(*before)) {
    return Stopped(StopReason::new_technology);
  }
  if (world.mover().trade + income_of(world, world.turn.colour) > world.numbers->most_trade)
    return Stopped(StopReason::trade_would_spill);
  return Pass{};
}

}  // namespace

StandingOrder standing_order_of_city(const Game& game, Slot city) {
  return order_of_city(game, at_production(game.world()), city);
}

int trade_for_standing_orders(const Game& game) {
  World world = at_production(game.world());
  int trade = 0;
  for (const Slot city : slots_of(world.mover().cities)) {
    while (!world.mover().cities[city]->has_acted) {
      const StandingOrder order = order_of_city(game, world, city);
      if (!order) return trade;
      trade += trade_spent(world, *order);
      world = preview_of(world, *order).world;
    }
  }
  return trade;
}

Posture posture_of(const Game& game, Slot unit) {
  const World& world = game.world();
  const Unit& now = *world.mover().units[unit];
  const World* before = last_round_in(game, Phase::movement);
  if (now.is_recruit || before == nullptr || !before->mover().units[unit]) return Posture::idle;
  const Entry* last = latest(game, [&](const Entry& entry) {
    const auto* march = std::get_if<March>(&entry.order);
    return march != nullptr && entry.before.round == before->round &&
           std::ranges::count(marchers_of(entry.before.mover(), *march), unit) > 0;
  });
  const Progress start = before->mover().units[unit]->progress;
  if (last == nullptr) return start == now.progress ? Posture::holds : Posture::idle;
  const March march = std::get<March>(last->order);
  const bool went_furthest = start != yard && now.progress == start + march.steps &&
                             (furthest_march(last->before, march, Caution::no_battle) == march ||
                              furthest_march(last->before, march, Caution::safe) == march);
  return went_furthest && !city_at(world.mover(), now.progress) ? Posture::marches : Posture::idle;
}

StandingOrder standing_order_of_unit(const Game& game, Slot unit) {
  const World& world = game.world();
  const Unit& own = *world.mover().units[unit];
  const Posture posture = posture_of(game, unit);
  if (posture == Posture::idle) return Stopped(StopReason::idle_unit);
  if (could_settle(world, own)) return Stopped(StopReason::site);
  if (can_win_battle(world, unit, posture)) return Stopped(StopReason::can_attack);
  if (posture == Posture::marches) return march_on(game, unit);
  if (!city_at(world.mover(), own.progress) && could_fall(world, own.progress) &&
      !could_fall(*last_round_in(game, Phase::movement), own.progress))
    return Stopped(StopReason::unit_in_danger);
  return Rest{unit};
}

StandingOrder next_standing_order(const Game& game) {
  const World& world = game.world();
  if (world.turn.offer) return Stopped(StopReason::offer);
  switch (world.turn.phase) {
    case Phase::upkeep: return in_upkeep(game);
    case Phase::trade: return in_trade(game);
    case Phase::research: return in_research(game);
    case Phase::production:
    case Phase::movement: break;
  }
  if (is_in_new_danger(world, last_round_in(game, world.turn.phase)))
    return Stopped(StopReason::danger);
  return world.turn.phase == Phase::production ? in_production(game) : in_movement(game);
}

void pass_routine(Game& game) {
  const auto is_routine = [&] {
    if (!game.awaits_person() || game.world().turn.phase >= Phase::production) return false;
    const Entry* last = game.history().empty() ? nullptr : &game.history().back();
    const bool asked_for_trade = last != nullptr && last->is_persons_choice &&
                                 last->order == Order(Pass{}) &&
                                 last->before.turn.phase == Phase::upkeep;
    return !asked_for_trade && !game.has_gone_back() && next_standing_order(game).has_value();
  };
  while (is_routine()) game.give(Pass{}, true);
}

std::optional<StopReason> carry_on(Game& game) {
  const Colour colour = game.world().turn.colour;
  for (bool follows = false; game.world().turn.colour == colour && !game.world().is_over;
       follows = true) {
    if (game.world().awaits_roll()) game.go_on();
    const StandingOrder order = next_standing_order(game);
    if (!order) return order.error();
    game.give(*order, follows);
  }
  return std::nullopt;
}

}  // namespace ludo::empires
