#include "empires/game/repeat.hpp"

#include <span>

#include "empires/rules/economy.hpp"

namespace ludo::empires {
namespace {

using Entries = std::span<const Entry>;
using Stopped = tl::unexpected<StopReason>;

Entries last_turn_of_mover(const Game& game) {
  const auto was_then = [&](const Entry& entry) {
    return entry.before.round == game.world().round - 1 &&
           entry.before.turn.colour == game.world().turn.colour;
  };
  const auto first = std::ranges::find_if(game.history(), was_then);
  return {first, std::find_if_not(first, game.history().end(), was_then)};
}

/// Passing again is right only if there is nothing more to pass up than in the last turn.
Repetition pass_again(const World& world, Entries then, StopReason otherwise) {
  const auto passed = std::ranges::find_if(then, [&](const Entry& entry) {
    return entry.before.turn.phase == world.turn.phase &&
           (std::holds_alternative<Pass>(entry.order) ||
            std::holds_alternative<Govern>(entry.order));
  });
  if (passed == then.end()) return Stopped(otherwise);
  const bool has_more = legal_orders(world).size() > legal_orders(passed->before).size();
  return has_more ? Stopped(otherwise) : Repetition(Pass{});
}

Repetition produce_again(const World& world, Entries then) {
  for (const Entry& entry : then) {
    Order order = entry.order;
    if (auto* make = std::get_if<MakeCulture>(&order))
      make->bought = std::min(make->bought, world.mover().trade / world.numbers->trade_for_one);
    if (entry.before.turn.phase == Phase::production && !check(world, order)) return order;
  }
  return Stopped(StopReason::idle_city);
}

bool could_settle(const World& world, const Unit& unit, int steps) {
  for (Progress site = unit.progress; !unit.is_soldier() && site <= unit.progress + steps; ++site) {
    const auto bar = check_site(world, world.turn.colour, site);
    if (!bar || bar->kind == ViolationKind::neutral_near ||
        bar->kind == ViolationKind::enemy_near || bar->kind == ViolationKind::bad_ground) {
      return true;
    }
  }
  return false;
}

bool stayed(const World& world, Entries then, Slot slot) {
  const auto cast = std::ranges::find_if(
      then, [](const Entry& entry) { return std::holds_alternative<Cast>(entry.order); });
  return cast != then.end() && cast->before.mover().units[slot] == world.mover().units[slot];
}

bool marched(const World& world, Entries then, Slot slot) {
  const Unit& unit = *world.mover().units[slot];
  return std::ranges::any_of(then, [&](const Entry& entry) {
    const auto* march = std::get_if<March>(&entry.order);
    if (march == nullptr) return false;
    const Stack stack = marchers_of(entry.before.mover(), *march);
    // A new unit may have taken the slot of the unit that marched.
    const auto& was = entry.before.mover().units[slot];
    return std::ranges::count(stack, slot) > 0 && was->line == unit.line &&
           was->strength == unit.strength;
  });
}

std::optional<March> furthest_in_peace(const World& world, March march) {
  const Progress start = world.mover().units[march.unit]->progress;
  for (; march.steps > 0; --march.steps) {
    if (!check(world, march) && !target_at(world, world.turn.colour, start + march.steps))
      return march;
  }
  return std::nullopt;
}

/// An opportunity that a march of up to `march.steps` must not pass by: a site or a weak city.
std::optional<StopReason> chance_of(const World& world, March march) {
  const Colour colour = world.turn.colour;
  const Stack stack = marchers_of(world.mover(), march);
  for (const Slot slot : stack) {
    if (could_settle(world, *world.mover().units[slot], march.steps)) return StopReason::site;
  }
  for (; march.steps > 0; --march.steps) {
    const Progress end = world.mover().units[march.unit]->progress + march.steps;
    const auto target = check(world, march) ? std::nullopt : target_at(world, colour, end);
    if ((target == Target::city || target == Target::capital) &&
        battle_at(world, colour, stack, end).is_won) {
      return StopReason::weak_city;
    }
  }
  return std::nullopt;
}

/// The units that marched last turn go as far as they can without a battle, the foremost first.
Repetition move_again(const World& world, Entries then) {
  const auto& units = world.mover().units;
  const auto is_marching = [&](Slot slot) {
    return !units[slot]->has_acted && marched(world, then, slot);
  };
  std::vector<Slot> slots;
  std::ranges::copy(slots_of(units), std::back_inserter(slots));
  std::ranges::stable_sort(slots, std::greater(), [&](Slot slot) { return units[slot]->progress; });
  std::optional<StopReason> halt;
  for (const Slot slot : slots) {
    const Stack here = stack_at(world.mover(), units[slot]->progress);
    const March most{slot, movement_of(*world.numbers, world.mover(), world.turn.roll),
                     std::ranges::count_if(here, is_marching) == most_on_a_square};
    if (!is_marching(slot)) {
      if (!halt && !units[slot]->has_acted && !stayed(world, then, slot))
        halt = StopReason::idle_unit;
    } else if (const auto chance = chance_of(world, most)) {
      halt = chance;
    } else if (const auto march = furthest_in_peace(world, most)) {
      return *march;
    }
  }
  return halt ? Stopped(*halt) : Repetition(Pass{});
}

/// Whether the mover's capital could be taken, or another city that was safe a turn ago.
bool is_in_new_danger(const World& world, const World& before) {
  const auto could_fall = [colour = world.turn.colour](const World& when, Slot city) {
    const auto threat =
        when.empires[colour].cities[city] ? worst_threat(when, colour, city) : std::nullopt;
    return threat && threat->battle.is_won;
  };
  return std::ranges::any_of(slots_of(world.mover().cities), [&](Slot city) {
    return could_fall(world, city) && (city == capital_slot || !could_fall(before, city));
  });
}

Repetition research_again(const World& world, Entries then) {
  for (const Entry& entry : then) {
    if (!std::holds_alternative<Learn>(entry.order)) continue;
    const auto bar = check(world, entry.order);
    if (!bar) return entry.order;
    return Stopped(bar->kind == ViolationKind::has_it ? StopReason::track_finished
                                                      : StopReason::track_too_dear);
  }
  return pass_again(world, then, StopReason::new_technology);
}

}  // namespace

Repetition order_to_repeat(const Game& game) {
  const World& world = game.world();
  const Entries then = last_turn_of_mover(game);
  if (world.turn.offer) return Stopped(StopReason::offer);
  if (!game.awaits_person() || then.empty()) return Stopped(StopReason::no_last_turn);
  if (is_in_new_danger(world, then.front().before)) return Stopped(StopReason::danger);
  switch (world.turn.phase) {
    case Phase::upkeep: return pass_again(world, then, StopReason::upkeep);
    case Phase::trade: return Pass{};
    case Phase::production: return produce_again(world, then);
    case Phase::movement: return move_again(world, then);
    case Phase::research: break;
  }
  return research_again(world, then);
}

bool stayed_last_turn(const Game& game, Slot unit) {
  return stayed(game.world(), last_turn_of_mover(game), unit);
}

std::optional<StopReason> repeat_orders(Game& game) {
  const Colour colour = game.world().turn.colour;
  for (bool follows = false; game.world().turn.colour == colour && !game.world().is_over;
       follows = true) {
    if (game.world().awaits_roll()) game.go_on();
    const auto order = order_to_repeat(game);
    if (!order) return order.error();
    game.give(*order, follows);
  }
  return std::nullopt;
}

}  // namespace ludo::empires
