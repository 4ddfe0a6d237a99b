// Why an order is not allowed.
#include "empires/rules/battle.hpp"
#include "empires/rules/economy.hpp"
#include "empires/rules/orders.hpp"
#include "empires/rules/sites.hpp"

namespace ludo::empires {
namespace {

using Check = std::optional<Violation>;

template <typename T, std::size_t Count>
Check check_slot(const std::array<std::optional<T>, Count>& things, Slot slot) {
  if (slot < 0 || slot >= static_cast<Slot>(Count) || !things[slot])
    return Violation{ViolationKind::no_such_thing};
  return things[slot]->has_acted ? Check(Violation{ViolationKind::has_acted}) : std::nullopt;
}

Check check_city(const World& world, Slot city) {
  if (world.turn.phase != Phase::production) return Violation{ViolationKind::not_now};
  return check_slot(world.mover().cities, city);
}

Check check_unit(const World& world, Slot unit) {
  if (world.turn.phase != Phase::movement) return Violation{ViolationKind::not_now};
  return check_slot(world.mover().units, unit);
}

Check check_trade(const World& world, const Order& order) {
  const int trade = trade_spent(world, order);
  return trade > world.mover().trade ? Check(Violation{ViolationKind::too_little_trade, trade})
                                     : std::nullopt;
}

Check check_order(const World& world, Pass /*pass*/) {
  return world.turn.phase == Phase::production ? Check(Violation{ViolationKind::not_now})
                                               : std::nullopt;
}

Check check_order(const World& world, FoundCity found) {
  if (world.turn.phase != Phase::upkeep) return Violation{ViolationKind::not_now};
  if (const auto violation = check_slot(world.mover().units, found.unit)) return violation;
  const Unit& unit = *world.mover().units[found.unit];
  if (unit.is_soldier()) return Violation{ViolationKind::not_a_scout};
  return check_site(world, world.turn.colour, {unit.progress, found.offset});
}

Check check_order(const World& world, Govern govern) {
  if (world.turn.phase != Phase::upkeep || world.turn.has_governed)
    return Violation{ViolationKind::not_now};
  const int level = static_cast<int>(govern.government);
  if (govern.government == world.mover().government) return Violation{ViolationKind::has_it};
  if (level > world.mover().known[TechTrack::society])
    return Violation{ViolationKind::needs_society, level};
  return std::nullopt;
}

Check check_order(const World& world, const Exchange& exchange) {
  if (world.turn.phase != Phase::trade) return Violation{ViolationKind::not_now};
  if (exchange.with == world.turn.colour || !world.seated.contains(exchange.with) ||
      exchange.culture == 0 || exchange.trade <= 0) {
    return Violation{ViolationKind::no_such_thing};
  }
  const Empire& own = world.mover();
  const Empire& partner = world.empires[exchange.with];
  const int most = world.numbers->most_trade;
  if (exchange.culture > 0) {
    if (exchange.culture > partner.culture)
      return Violation{ViolationKind::partner_lacks_culture, partner.culture};
    if (exchange.trade > own.trade)
      return Violation{ViolationKind::too_little_trade, exchange.trade};
    if (partner.trade + exchange.trade > most) return Violation{ViolationKind::partner_is_full};
    return std::nullopt;
  }
  if (exchange.culture < -own.culture) return Violation{ViolationKind::too_little_culture};
  if (exchange.trade > partner.trade)
    return Violation{ViolationKind::partner_lacks_trade, partner.trade};
  if (own.trade + exchange.trade > most) return Violation{ViolationKind::too_much_trade};
  return std::nullopt;
}

Check check_order(const World& /*world*/, Respond /*respond*/) {
  return std::nullopt;
}

Check check_order(const World& world, Recruit recruit) {
  if (const auto violation = check_city(world, recruit.city)) return violation;
  if (recruit.rank < 1 || recruit.rank > (has_ranks(recruit.line) ? ranks : 1))
    return Violation{ViolationKind::no_such_thing};
  const Empire& empire = world.mover();
  const int level = world.numbers->unit(recruit.line, recruit.rank).military;
  if (level > empire.known[TechTrack::military])
    return Violation{ViolationKind::needs_military, level};
  if (slots_of(empire.units).size() == most_units) return Violation{ViolationKind::too_many_units};
  if (stack_at(empire, empire.cities[recruit.city]->progress).size() == most_on_a_square)
    return Violation{ViolationKind::no_room};
  return check_trade(world, recruit);
}

Check check_order(const World& world, Build build) {
  if (const auto violation = check_city(world, build.city)) return violation;
  const City& city = *world.mover().cities[build.city];
  const BuildingFacts& facts = world.numbers->buildings[build.building];
  if (has_or_outgrew(*world.numbers, city, build.building)) return Violation{ViolationKind::has_it};
  if (facts.only_in_capital && !city.is_capital()) return Violation{ViolationKind::only_in_capital};
  if (facts.architecture > world.mover().known[TechTrack::architecture])
    return Violation{ViolationKind::needs_architecture, facts.architecture};
  if (facts.replaces && !city.has[*facts.replaces]) return Violation{ViolationKind::needs_base};
  return check_trade(world, build);
}

Check check_order(const World& world, MakeCulture make) {
  if (const auto violation = check_city(world, make.city)) return violation;
  if (make.bought < 0 || make.bought > world.numbers->most_trade)
    return Violation{ViolationKind::no_such_thing};
  return check_trade(world, make);
}

Check check_order(const World& world, MakeResearch make) {
  if (const auto violation = check_city(world, make.city)) return violation;
  if (!has_or_outgrew(*world.numbers, *world.mover().cities[make.city], Building::library))
    return Violation{ViolationKind::needs_library};
  return std::nullopt;
}

Check check_order(const World& /*world*/, DieRoll cast) {
  return cast.roll < 1 || cast.roll > 6 ? Check(Violation{ViolationKind::no_such_thing})
                                        : std::nullopt;
}

bool bars_the_road(const World& world, Progress progress) {
  if (!road.on_ring(progress)) return false;
  const auto holding = holding_at(world, square_of(world.turn.colour, progress));
  return holding && holding->colour != world.turn.colour &&
         holding->stack.size() == most_on_a_square && !holding->city;
}

Check check_way(const World& world, const Stack& stack, Progress start, int steps) {
  const Empire& empire = world.mover();
  const auto is_of = [&](Line line) {
    return [&empire, line](Slot slot) { return empire.units[slot]->line == line; };
  };
  if (world.turn.roll != world.numbers->passing_roll &&
      !std::ranges::all_of(stack, is_of(Line::aircraft))) {
    for (int step = 1; step < steps; ++step) {
      if (bars_the_road(world, start + step))
        return Violation{ViolationKind::army_in_the_way, step};
    }
  }
  if (stack_at(empire, start + steps).size() + stack.size() > most_on_a_square)
    return Violation{ViolationKind::no_room};
  if (std::ranges::any_of(stack, is_of(Line::scout)) &&
      target_at(world, world.turn.colour, start + steps)) {
    return Violation{ViolationKind::scout_cannot_attack};
  }
  return std::nullopt;
}

Check check_order(const World& world, March march) {
  if (const auto violation = check_unit(world, march.unit)) return violation;
  const Empire& empire = world.mover();
  const Stack stack = marchers_of(empire, march);
  if (march.as_army && stack.size() < most_on_a_square) return Violation{ViolationKind::no_army};
  for (const Slot slot : stack) {
    if (empire.units[slot]->has_acted) return Violation{ViolationKind::has_acted};
  }
  const Progress start = empire.units[march.unit]->progress;
  const int furthest =
      start == yard ? 1
                    : std::min(goal - start, movement_of(*world.numbers, empire, world.turn.roll));
  if (march.steps < 1 || march.steps > furthest) return Violation{ViolationKind::too_far, furthest};
  return check_way(world, stack, start, march.steps);
}

Check check_order(const World& world, Rest rest) {
  return check_unit(world, rest.unit);
}

Check check_order(const World& world, Sacrifice sacrifice) {
  if (const auto violation = check_unit(world, sacrifice.unit)) return violation;
  if (world.mover().units[sacrifice.unit]->is_recruit && !world.numbers->sacrifices_recruits)
    return Violation{ViolationKind::is_recruit};
  return std::nullopt;
}

Check check_order(const World& world, Learn learn) {
  if (world.turn.phase != Phase::research) return Violation{ViolationKind::not_now};
  const Numbers& numbers = *world.numbers;
  const int known = learn.track ? world.mover().known[*learn.track] : levels;
  if (learn.track && known == levels) return Violation{ViolationKind::has_it};
  if (!learn.track && tracks_completed(world.mover()) < numbers.tracks_for_space)
    return Violation{ViolationKind::needs_tracks, numbers.tracks_for_space};
  const int cost = numbers.level_costs[known];
  return cost > research_funds(world) ? Check(Violation{ViolationKind::too_little_trade, cost})
                                      : std::nullopt;
}

Check check_order(const World& /*world*/, TakeBonus /*take*/) {
  return std::nullopt;
}

Check check_order(const World& world, StirUnrest stir) {
  const auto leader = leader_of(world);
  if (world.turn.phase != Phase::trade || !leader || leader == world.turn.colour)
    return Violation{ViolationKind::not_now};
  const auto& cities = world.empires[*leader].cities;
  if (stir.city < 0 || stir.city >= most_cities || !cities[stir.city])
    return Violation{ViolationKind::no_such_thing};
  if (stir.city == capital_slot) return Violation{ViolationKind::capital_is_loyal};
  if (std::ranges::any_of(cities, [](const auto& city) { return city && city->in_unrest; }))
    return Violation{ViolationKind::has_unrest};
  return check_trade(world, stir);
}

Check check_order(const World& world, Grow grow) {
  if (!world.numbers->growth_cost) return Violation{ViolationKind::no_such_thing};
  if (const auto violation = check_city(world, grow.city)) return violation;
  const City& city = *world.mover().cities[grow.city];
  if (city.citizens >= output_of(world, world.turn.colour, city).room)
    return Violation{ViolationKind::city_is_full, city.citizens};
  return check_trade(world, grow);
}

Check check_order(const World& world, MakeWares make) {
  if (!world.numbers->production_for_trade) return Violation{ViolationKind::no_such_thing};
  return check_city(world, make.city);
}

Check check_order(const World& world, MintCoin mint) {
  if (!world.numbers->coin_cost) return Violation{ViolationKind::no_such_thing};
  if (const auto violation = check_city(world, mint.city)) return violation;
  if (!output_of(world, world.turn.colour, *world.mover().cities[mint.city]).mints)
    return Violation{ViolationKind::needs_bank};
  return check_trade(world, mint);
}

Check check_order(const World& world, Withdraw withdraw) {
  if (const auto violation = check_unit(world, withdraw.unit)) return violation;
  if (!world.numbers->units_withdraw || world.mover().units[withdraw.unit]->progress == yard)
    return Violation{ViolationKind::no_such_thing};
  return std::nullopt;
}

}  // namespace

std::optional<Violation> check(const World& world, const Order& order) {
  if (world.is_over) return Violation{ViolationKind::game_over};
  if (std::holds_alternative<Respond>(order) != world.turn.offer.has_value() ||
      std::holds_alternative<TakeBonus>(order) != world.awaits_bonus() ||
      std::holds_alternative<DieRoll>(order) != world.awaits_roll()) {
    return Violation{ViolationKind::not_now};
  }
  return std::visit([&](const auto& each) { return check_order(world, each); }, order);
}

}  // namespace ludo::empires
