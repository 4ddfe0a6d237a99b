#include "empires/game/repeat.hpp"

#include <span>

#include "empires/rules/economy.hpp"

namespace ludo::empires {
namespace {

using Entries = std::span<const Entry>;
using Stopped = tl::unexpected<StopReason>;

Entries last_turn_of_mover(const Game& game) {
  const auto is_of_last_turn = [&](const Entry& entry) {
    return entry.before.round == game.world().round - 1 &&
           entry.before.turn.colour == game.world().turn.colour;
  };
  const auto first = std::ranges::find_if(game.history(), is_of_last_turn);
  return {first, std::find_if_not(first, game.history().end(), is_of_last_turn)};
}

/// Passing again is right only if there is nothing more to pass up than in the last turn.
Repetition pass_again(const World& world, Entries last_turn, StopReason otherwise) {
  const auto passed = std::ranges::find_if(last_turn, [&](const Entry& entry) {
    return entry.before.turn.phase == world.turn.phase &&
           (std::holds_alternative<Pass>(entry.order) ||
            std::holds_alternative<Govern>(entry.order));
  });
  if (passed == last_turn.end()) return Stopped(otherwise);
  const bool has_more = legal_orders(world).size() > legal_orders(passed->before).size();
  return has_more ? Stopped(otherwise) : Repetition(Pass{});
}

Repetition produce_again(const World& world, Entries last_turn) {
  for (const Entry& entry : last_turn) {
    Order order = entry.order;
    if (auto* make = std::get_if<MakeCulture>(&order))
      make->bought = std::min(make->bought, world.mover().trade / world.numbers->trade_for_one);
    if (entry.before.turn.phase == Phase::production && !check(world, order)) return order;
  }
  return Stopped(StopReason::idle_city);
}

bool could_settle(const World& world, const Unit& unit, int steps) {
  for (Progress site = unit.progress; !unit.is_soldier() && site <= unit.progress + steps; ++site) {
    const auto violation = check_site(world, world.turn.colour, site);
    if (!violation || violation->kind == ViolationKind::neutral_near ||
        violation->kind == ViolationKind::enemy_near ||
        violation->kind == ViolationKind::bad_ground) {
      return true;
    }
  }
  return false;
}

bool stayed(const World& world, Entries last_turn, Slot slot) {
  const auto cast = std::ranges::find_if(
      last_turn, [](const Entry& entry) { return std::holds_alternative<DieRoll>(entry.order); });
  return cast != last_turn.end() && cast->before.mover().units[slot] == world.mover().units[slot];
}

bool marched(const World& world, Entries last_turn, Slot slot) {
  const Unit& unit = *world.mover().units[slot];
  return std::ranges::any_of(last_turn, [&](const Entry& entry) {
    const auto* march = std::get_if<March>(&entry.order);
    if (march == nullptr) return false;
    const Stack stack = marchers_of(entry.before.mover(), *march);
    // A new unit may have taken the slot of the unit that marched.
    const auto& was = entry.before.mover().units[slot];
    return std::ranges::count(stack, slot) > 0 && was->line == unit.line &&
           was->strength == unit.strength;
  });
}

std::optional<March> furthest_without_battle(const World& world, March march) {
  const Progress start = world.mover().units[march.unit]->progress;
  for (; march.steps > 0; --march.steps) {
    if (!check(world, march) && !target_at(world, world.turn.colour, start + march.steps))
      return march;
  }
  return std::nullopt;
}

/// An opportunity that a march of up to `march.steps` must not pass by: a site or a weak city.
std::optional<StopReason> opportunity_on(const World& world, March march) {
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
Repetition move_again(const World& world, Entries last_turn) {
  const auto& units = world.mover().units;
  const auto is_marching = [&](Slot slot) {
    return !units[slot]->has_acted && marched(world, last_turn, slot);
  };
  std::vector<Slot> slots;
  std::ranges::copy(slots_of(units), std::back_inserter(slots));
  std::ranges::stable_sort(slots, std::greater(), [&](Slot slot) { return units[slot]->progress; });
  std::optional<StopReason> stop_reason;
  for (const Slot slot : slots) {
    const Stack here = stack_at(world.mover(), units[slot]->progress);
    const March most{slot, movement_of(*world.numbers, world.mover(), world.turn.roll),
                     std::ranges::count_if(here, is_marching) == most_on_a_square};
    if (!is_marching(slot)) {
      if (!stop_reason && !units[slot]->has_acted && !stayed(world, last_turn, slot))
        stop_reason = StopReason::idle_unit;
    } else if (const auto opportunity = opportunity_on(world, most)) {
      stop_reason = opportunity;
    } else if (const auto march = furthest_without_battle(world, most)) {
      return *march;
    }
  }
  return stop_reason ? Stopped(*stop_reason) : Repetition(Pass{});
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

Repetition research_again(const World& world, Entries last_turn) {
  for (const Entry& entry : last_turn) {
    if (!std::holds_alternative<Learn>(entry.order)) continue;
    const auto violation = check(world, entry.order);
    if (!violation) return entry.order;
    return Stopped(violation->kind == ViolationKind::has_it ? StopReason::track_finished
                                                            : StopReason::track_too_dear);
  }
  return pass_again(world, last_turn, StopReason::new_technology);
}

}  // namespace

Repetition order_to_repeat(const Game& game) {
  const World& world = game.world();
  const Entries last_turn = last_turn_of_mover(game);
  if (world.turn.offer) return Stopped(StopReason::offer);
  if (!game.awaits_person() || last_turn.empty()) return Stopped(StopReason::no_last_turn);
  if (is_in_new_danger(world, last_turn.front().before)) return Stopped(StopReason::danger);
  switch (world.turn.phase) {
    case Phase::upkeep: return pass_again(world, last_turn, StopReason::upkeep);
    case Phase::trade: return Pass{};
    case Phase::production: return produce_again(world, last_turn);
    case Phase::movement: return move_again(world, last_turn);
    case Phase::research: break;
  }
  return research_again(world, last_turn);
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
