#include "empires/rules/battle.hpp"

#include <utility>

#include "empires/rules/economy.hpp"

namespace ludo::empires {
namespace {

void strike(const Fighter& fighter, Fighter& victim) {
  victim.wounds = std::max(0, fighter.strength - (victim.toughness - 1));
}

void duel(Fighter& one, Fighter& other) {
  one.strikes_first = trumps(one.line, other.line);
  other.strikes_first = trumps(other.line, one.line);
  Fighter& first = other.strikes_first ? other : one;
  Fighter& second = other.strikes_first ? one : other;
  strike(first, second);
  if (!first.strikes_first || !second.is_dead()) strike(second, first);
}

Target target_of(const World& world, const Holding& holding) {
  if (!holding.city) return Target::units;
  return world.empires[holding.colour].cities[*holding.city]->is_capital() ? Target::capital
                                                                           : Target::city;
}

std::pair<bool, int> danger_of(const Battle& battle) {
  return {battle.is_won, battle.attacker.total() - battle.defender.total()};
}

/// The better attack, alone or in its army: a comrade may meet the defender that the unit trumps.
std::optional<Battle> best_attack_with(const World& world, Colour colour, Slot slot, Progress end) {
  const Empire& empire = world.empires[colour];
  const auto is_soldier = [&](Slot each) { return empire.units[each]->is_soldier(); };
  if (!is_soldier(slot)) return std::nullopt;
  Stack alone;
  alone.push_back(slot);
  const Battle battle = battle_at(world, colour, alone, end);
  const Stack army = stack_at(empire, empire.units[slot]->progress);
  if (army.back() == slot || !std::ranges::all_of(army, is_soldier)) return battle;
  return std::ranges::max(battle_at(world, colour, army, end), battle, {}, danger_of);
}

}  // namespace

int Side::survivors() const {
  return static_cast<int>(std::count_if(fighters.begin(), fighters.begin() + soldiers,
                                        [](const Fighter& each) { return !each.is_dead(); }));
}

int Side::total() const {
  int sum = bonuses.sum();
  for (int i = 0; i < soldiers; ++i) sum += fighters[i].left();
  return std::max(0, sum);
}

Bonuses bonuses_of(const Numbers& numbers, const Empire& empire) {
  Bonuses bonuses{.generals = numbers.general * generals_of(numbers, empire),
                  .government = numbers.governments[empire.government].battle};
  for (const auto& city : empire.cities)
    bonuses.buildings += city ? gains_of(numbers, *city).battle : 0;
  return bonuses;
}

int defence_of(const Numbers& numbers, const City& city) {
  const Defence defence = city.is_capital() ? numbers.capital : numbers.city;
  return city.has[Building::walls] ? defence.walled : defence.open;
}

Side side_of(const World& world, Colour colour, const Stack& stack) {
  const Numbers& numbers = *world.numbers;
  const Empire& empire = world.empires[colour];
  Side side{.colour = colour, .bonuses = bonuses_of(numbers, empire)};
  for (const Slot slot : stack) {
    const Unit& unit = *empire.units[slot];
    if (unit.is_soldier()) {
      side.fighters[side.soldiers++] = {slot, unit.line, unit.rank,
                                        strength_of(numbers, empire, unit),
                                        toughness_of(numbers, unit)};
    } else {
      ++side.scouts;
    }
  }
  auto& [first, second] = side.fighters;
  if (second.strength > first.strength) std::swap(first, second);
  return side;
}

Side side_of(const World& world, const Holding& holding) {
  Side side = side_of(world, holding.colour, holding.stack);
  if (holding.city) {
    side.bonuses.defence =
        defence_of(*world.numbers, *world.empires[holding.colour].cities[*holding.city]);
  }
  return side;
}

std::optional<Target> target_at(const World& world, Colour colour, Progress progress) {
  if (!road.on_ring(progress)) return std::nullopt;
  const Square square = square_of(colour, progress);
  if (world.camps.contains(square)) return Target::camp;
  if (world.villages.contains(square)) return Target::village;
  const auto holding = holding_at(world, square);
  if (!holding || holding->colour == colour) return std::nullopt;
  return target_of(world, *holding);
}

Battle fight(Target target, const Side& attacker, const Side& defender) {
  Battle battle{target, attacker, defender};
  for (int i = 0; i < std::min(attacker.soldiers, defender.soldiers); ++i)
    duel(battle.attacker.fighters[i], battle.defender.fighters[i]);
  battle.is_won =
      battle.attacker.survivors() > 0 && battle.attacker.total() > battle.defender.total();
  return battle;
}

Battle battle_at(const World& world, Colour colour, const Stack& stack, Progress progress,
                 Draw draw) {
  const Target target = *target_at(world, colour, progress);
  return fight(target, side_of(world, colour, stack),
               is_neutral(target)
                   ? neutral_side(draw)
                   : side_of(world, *holding_at(world, square_of(colour, progress))));
}

Side neutral_side(Draw draw) {
  return {.fighters = {{{.line = draw.line, .strength = draw.strength}}}, .soldiers = 1};
}

Odds odds_against_neutral(const Numbers& numbers, const Side& attacker) {
  const UnitFacts& facts = numbers.soldiers.front();
  Odds odds;
  for (const Line line : ranked_lines) {
    for (int strength = facts.weakest; strength <= facts.strongest; ++strength) {
      const Battle battle = fight(Target::camp, attacker, neutral_side({strength, line}));
      ++odds.cases;
      odds.wins += battle.is_won ? 1 : 0;
      odds.losses += battle.attacker.survivors() < attacker.soldiers ? 1 : 0;
    }
  }
  return odds;
}

std::optional<Threat> worst_threat(const World& world, Colour colour, Slot city, int turns) {
  constexpr int highest_roll = 6;
  const Square square = square_of(colour, world.empires[colour].cities[city]->progress);
  std::optional<Threat> worst;
  for (const Colour enemy : all_colours) {
    if (enemy == colour) continue;
    const Empire& empire = world.empires[enemy];
    const Progress end = progress_at(enemy, square);
    const int reach = turns * movement_of(*world.numbers, empire, highest_roll);
    for (const Slot slot : slots_of(empire.units)) {
      const Progress start = empire.units[slot]->progress;
      if (start == yard || start >= end || end - start > reach) continue;
      const auto battle = best_attack_with(world, enemy, slot, end);
      if (battle && (!worst || danger_of(*battle) > danger_of(worst->battle)))
        worst = {enemy, start, end - start, *battle};
    }
  }
  return worst;
}

}  // namespace ludo::empires
