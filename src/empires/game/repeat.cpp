#include "empires/game/repeat.hpp"

#include <span>

#include "empires/rules/economy.hpp"

namespace ludo::empires {
namespace {

using Entries = std::span<const Entry>;

Entries last_turn_of_mover(const Game& game) {
  const auto was_then = [&](const Entry& entry) {
    return entry.before.round == game.world().round - 1 &&
           entry.before.turn.colour == game.world().turn.colour;
  };
  const auto first = std::ranges::find_if(game.history(), was_then);
  return {first, std::find_if_not(first, game.history().end(), was_then)};
}

/// Passing again is right only if there is nothing more to pass up than there was then.
std::optional<Order> pass_again(const World& world, Entries then) {
  const auto passed = std::ranges::find_if(then, [&](const Entry& entry) {
    return entry.before.turn.phase == world.turn.phase &&
           (std::holds_alternative<Pass>(entry.order) ||
            std::holds_alternative<Govern>(entry.order));
  });
  if (passed == then.end()) return std::nullopt;
  const bool has_more = legal_orders(world).size() > legal_orders(passed->before).size();
  return has_more ? std::nullopt : std::optional<Order>(Pass{});
}

std::optional<Order> produce_again(const World& world, Entries then) {
  for (const Entry& entry : then) {
    Order order = entry.order;
    if (auto* make = std::get_if<MakeCulture>(&order))
      make->bought = std::min(make->bought, world.mover().trade / world.numbers->trade_for_one);
    if (entry.before.turn.phase == Phase::production && !check(world, order)) return order;
  }
  return std::nullopt;
}

bool could_settle(const World& world, const Unit& unit, int steps) {
  for (Progress site = unit.progress; !unit.is_soldier() && site <= unit.progress + steps; ++site) {
    const auto bar = check_site(world, world.turn.colour, site);
    if (!bar || bar->hitch == Hitch::neutral_near || bar->hitch == Hitch::enemy_near ||
        bar->hitch == Hitch::bad_ground) {
      return true;
    }
  }
  return false;
}

/// Those that went as far as they could do so again.
std::optional<Order> march_again(const World& world, const Entry& entry, March march) {
  const Unit& was = *entry.before.mover().units[march.unit];
  const auto& unit = world.mover().units[march.unit];
  const bool went_all_the_way =
      was.progress == yard || was.progress + march.steps == goal ||
      march.steps == movement_of(*world.numbers, entry.before.mover(), entry.before.turn.roll);
  // A new unit may have taken its slot.
  const bool is_same = unit && unit->line == was.line && unit->strength == was.strength;
  if (!is_same || !went_all_the_way || entry.report.battle) return std::nullopt;
  march.steps = movement_of(*world.numbers, world.mover(), world.turn.roll);
  for (const Slot slot : marchers_of(world.mover(), march)) {
    if (could_settle(world, *world.mover().units[slot], march.steps)) return std::nullopt;
  }
  for (; march.steps > 0; --march.steps) {
    if (!check(world, march) && !target_at(world, world.turn.colour, unit->progress + march.steps))
      return march;
  }
  return std::nullopt;
}

bool stayed(const World& world, Entries then, Slot slot) {
  const auto cast = std::ranges::find_if(
      then, [](const Entry& entry) { return std::holds_alternative<Cast>(entry.order); });
  return cast != then.end() && cast->before.mover().units[slot] == world.mover().units[slot];
}

std::optional<Order> move_again(const World& world, Entries then) {
  for (const Entry& entry : then) {
    const auto* march = std::get_if<March>(&entry.order);
    if (auto order = march != nullptr ? march_again(world, entry, *march) : std::nullopt)
      return order;
  }
  const auto stayed_or_has_moved = [&](Slot slot) {
    return world.mover().units[slot]->has_acted || stayed(world, then, slot);
  };
  if (!std::ranges::all_of(slots_of(world.mover().units), stayed_or_has_moved)) return std::nullopt;
  return Pass{};
}

std::optional<Order> research_again(const World& world, Entries then) {
  for (const Entry& entry : then) {
    if (std::holds_alternative<Learn>(entry.order) && !check(world, entry.order))
      return entry.order;
  }
  return pass_again(world, then);
}

}  // namespace

std::optional<Order> order_to_repeat(const Game& game) {
  const World& world = game.world();
  const Entries then = last_turn_of_mover(game);
  if (!game.awaits_person() || world.turn.offer || then.empty()) return std::nullopt;
  switch (world.turn.phase) {
    case Phase::upkeep: return pass_again(world, then);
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

void repeat_orders(Game& game) {
  const Colour colour = game.world().turn.colour;
  for (bool follows = false; game.world().turn.colour == colour; follows = true) {
    if (game.world().awaits_roll()) game.go_on();
    const auto order = order_to_repeat(game);
    if (!order) return;
    game.give(*order, follows);
  }
}

}  // namespace ludo::empires
