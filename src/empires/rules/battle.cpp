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

Forces::Forces(const World& world, Colour colour)
    : world_(world),
      numbers_(*world.numbers),
      empire_(world.empires[colour]),
      colour_(colour),
      gains_(gains_of(numbers_, empire_)),
      bonuses_{.generals = numbers_.general * gains_.generals, .government = gains_.battle} {
  for (const auto& city : empire_.cities)
    bonuses_.buildings += city ? gains_of(numbers_, *city).battle : 0;
  for (const Slot slot : slots_of(empire_.units)) {
    const Unit& unit = *empire_.units[slot];
    fighters_[slot] = {slot, unit.line, unit.rank, strength_of(numbers_, empire_, unit),
                       toughness_of(numbers_, unit)};
    if (has_keyword(unit.line, Keyword::ranged) && road.on_ring(unit.progress))
      supporters_.push_back(slot);
  }
}

int Forces::defence_of(const City& city) const {
  const Defence defence = city.is_capital() ? numbers_.capital : numbers_.city;
  const int watch = city.is_capital() ? numbers_.capital_watch[world_.seated.size() - 2] : 0;
  return (city.has[Building::walls] ? defence.walled : defence.open) + gains_.defence + watch +
         (numbers_.militia * city.citizens) + (numbers_.vigilance * city.sacks);
}

Side Forces::side_of(const Stack& stack, Progress place, int reach) const {
  Side side{.colour = colour_, .bonuses = bonuses_};
  for (const Slot slot : stack) {
    if (fighters_[slot].line == Line::scout) {
      ++side.scouts;
    } else {
      side.fighters[side.soldiers++] = fighters_[slot];
    }
  }
  for (const Slot slot : supporters_) {
    const Progress start = empire_.units[slot]->progress;
    if (squares_between(std::clamp(place, start, start + reach), place) <= numbers_.support_range &&
        std::ranges::count(stack, slot) == 0) {
      side.bonuses.support += numbers_.ranged_support;
    }
  }
  auto& [first, second] = side.fighters;
  if (second.strength > first.strength) std::swap(first, second);
  return side;
}

Side Forces::attacker(const Stack& stack, Progress end, std::optional<Colour> enemy,
                      int reach) const {
  Side side = side_of(stack, end, reach);
  side.bonuses.assault = gains_.attack;
  for (int i = 0; i < side.soldiers; ++i) {
    if (has_keyword(side.fighters[i].line, Keyword::melee))
      side.bonuses.assault += numbers_.melee_assault;
  }
  if (enemy && world_.empires[*enemy].standing == Standing::leads)
    side.bonuses.assault += numbers_.rivalry->coalition;
  return side;
}

Side Forces::defender(Progress progress) const {
  Side side = side_of(stack_at(empire_, progress), progress, 0);
  if (const auto city = city_at(empire_, progress))
    side.bonuses.defence = defence_of(*empire_.cities[*city]);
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
  const Forces forces(world, colour);
  if (is_neutral(target))
    return fight(target, forces.attacker(stack, progress, std::nullopt), neutral_side(draw));
  const Square square = square_of(colour, progress);
  const Colour enemy = holding_at(world, square)->colour;
  return fight(target, forces.attacker(stack, progress, enemy),
               Forces(world, enemy).defender(progress_at(enemy, square)));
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

}  // namespace ludo::empires
