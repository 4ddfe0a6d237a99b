#include "empires/rules/threats.hpp"

#include <utility>

namespace ludo::empires {
namespace {

std::pair<bool, int> danger_of(const Battle& battle) {
  return {battle.is_won, battle.attacker.total() - battle.defender.total()};
}

}  // namespace

SmallList<Stack, most_units + (most_units / 2)> strike_forces(const Empire& empire) {
  SmallList<Stack, most_units + (most_units / 2)> forces;
  const auto is_soldier = [&](Slot slot) { return empire.units[slot]->is_soldier(); };
  for (const Slot slot : slots_of(empire.units)) {
    const Progress progress = empire.units[slot]->progress;
    if (!is_soldier(slot) || !road.on_ring(progress)) continue;
    // Alone may be better, since a comrade may meet the defender that the soldier trumps.
    forces.push_back({}).push_back(slot);
    const Stack army = stack_at(empire, progress);
    if (army.back() != slot && is_soldier(army.back())) forces.push_back(army);
  }
  return forces;
}

std::optional<Threat> worst_threat_at(const World& world, Colour colour, Progress progress,
                                      int turns) {
  constexpr int highest_roll = 6;
  const Empire& empire = world.empires[colour];
  const bool is_held = city_at(empire, progress) || !stack_at(empire, progress).empty();
  if (!road.on_ring(progress) || !is_held) return std::nullopt;
  const Side defender = Forces(world, colour).defender(progress);
  std::optional<Threat> worst;
  for (const Colour enemy : all_colours) {
    const Progress end = progress_at(enemy, square_of(colour, progress));
    if (enemy == colour || !world.seated.contains(enemy) || !road.on_ring(end)) continue;
    const Forces forces(world, enemy);
    const int reach = turns * (highest_roll + forces.gains().movement);
    for (const Stack& stack : strike_forces(world.empires[enemy])) {
      const Progress start = world.empires[enemy].units[stack.front()]->progress;
      if (start >= end || end - start > reach) continue;
      const Battle battle = fight(*target_at(world, enemy, end),
                                  forces.attacker(stack, end, colour, reach), defender);
      if (!worst || danger_of(battle) > danger_of(worst->battle))
        worst = {enemy, start, end - start, battle, end - start - forces.gains().movement};
    }
  }
  return worst;
}

std::optional<Threat> winning_threat_at(const World& world, Colour colour, Progress progress) {
  const auto threat = worst_threat_at(world, colour, progress);
  return threat && threat->battle.is_won ? threat : std::nullopt;
}

}  // namespace ludo::empires
