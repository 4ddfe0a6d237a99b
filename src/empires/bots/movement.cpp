// Where a bot's units go. A place is worth the best prize ahead of it, less for each square
// between.
#include "empires/bots/city_defence.hpp"
#include "empires/bots/settling.hpp"
#include "empires/rules/economy.hpp"
#include "empires/rules/race.hpp"

namespace ludo::empires {
namespace {

constexpr Worth worth_of_winning = 100'000;

Worth discounted(Worth prize, int squares) {
  constexpr int half_at = 10;
  return prize * half_at / (half_at + squares);
}

Worth worth_of_dead(const Side& side) {
  Worth worth = 60 * side.scouts;
  for (int i = 0; i < side.soldiers; ++i)
    worth += side.fighters[i].is_dead() ? 30 + (15 * side.fighters[i].strength) : 0;
  return worth;
}

class MovementPlanner {
public:
  MovementPlanner(const World& world, const Plan& plan)
      : world_(world),
        empire_(world.mover()),
        colour_(world.turn.colour),
        aim_(plan.aim),
        coin_worth_(aim_ == Victory::economy ? 400 : 60),
        wants_city_(!empire_.has_all_cities()),
        sites_(world, plan.aim),
        defence_(world, plan) {
    for (Progress end = gate; end <= road.ring_end; ++end) {
      const auto target = target_at(world, colour_, end);
      if (target && target != Target::units) prizes_.emplace_back(end, *target);
    }
  }

  /// The best order for one unit, or Pass if the unit should stay.
  Order order_for(Slot slot) const {
    const Unit& unit = *empire_.units[slot];
    BestOrder best(Pass{});
    const int movement = movement_of(*world_.numbers, empire_, world_.turn.roll);
    const Stack here = stack_at(empire_, unit.progress);
    const Worth now = worth_at(here, unit.progress);
    for (const bool as_army : {true, false}) {
      Stack left;
      for (const Slot each : here) {
        if (each != slot && !as_army) left.push_back(each);
      }
      const Worth behind = worth_at(left, unit.progress);
      for (int steps = 1; steps <= movement; ++steps) {
        const March march{slot, steps, as_army};
        if (check(world_, march)) continue;
        best.consider(march, worth_after(march) + behind - now + defence_.worth_of(march));
      }
    }
    if (is_outdated(unit) && !check(world_, Sacrifice{slot}))
      best.consider(Sacrifice{slot}, 50 + defence_.worth_of(Sacrifice{slot}));
    return best.order();
  }

private:
  /// Whether the unit keeps a far better soldier from being built.
  bool is_outdated(const Unit& unit) const {
    const int best = best_rank(*world_.numbers, empire_);
    return aim_ == Victory::military && slots_of(empire_.units).size() >= most_units - 1 &&
           unit.strength < world_.numbers->soldiers[best - 1].weakest;
  }

  Worth worth_after(const March& march) const {
    const Progress end = end_of(world_, march);
    Stack stack = marchers_of(empire_, march);
    if (end == goal) return (coin_worth_ + 10) * static_cast<int>(stack.size());
    const Stack met = stack_at(empire_, end);
    for (const Slot slot : met) stack.push_back(slot);
    const auto target = target_at(world_, colour_, end);
    if (!target) return worth_at(stack, end) - worth_at(met, end) + (end == gate ? 1 : 0);
    const Worth prize = worth_of_attack(stack, end, *target);
    if (prize <= 0) return prize - coin_worth_;
    return prize + worth_at(stack, end);
  }

  Worth worth_at(const Stack& stack, Progress progress) const {
    if (stack.empty()) return 0;
    Worth worth = coin_worth_ * static_cast<int>(stack.size()) * progress / goal;
    Stack soldiers;
    for (const Slot slot : stack) {
      if (empire_.units[slot]->is_soldier()) soldiers.push_back(slot);
    }
    if (soldiers.size() < stack.size()) worth += sites_.worth_from(progress);
    if (soldiers.empty()) return worth;
    if (progress == gate && !wants_city_) worth += aim_ == Victory::military ? 150 : 60;
    return worth + best_prize_ahead(soldiers, progress);
  }

  Worth best_prize_ahead(const Stack& soldiers, Progress progress) const {
    Worth best = 0;
    for (const auto& [end, target] : prizes_) {
      if (end <= progress) continue;
      const Worth prize = target == Target::capital ? worth_of_siege(soldiers, end)
                                                    : worth_of_attack(soldiers, end, target);
      // Less than the attack itself, or an army would stay to admire its prize.
      best = std::max(best, discounted(prize, end - progress + 2));
    }
    return best;
  }

  /// The worth of coming near a capital, even if it is just too strong as things stand.
  Worth worth_of_siege(const Stack& soldiers, Progress end) const {
    constexpr int hopeless = -3;
    const Battle battle = battle_at(world_, colour_, soldiers, end);
    const int margin = battle.attacker.total() - battle.defender.total();
    if (battle.is_won) return 3000 + (500 * std::min(margin, 6));
    return aim_ == Victory::military && margin > hopeless ? 1000 : 0;
  }

  Worth worth_of_attack(const Stack& stack, Progress end, Target target) const {
    if (is_neutral(target)) return worth_of_raid(stack, end, target);
    const Battle battle = battle_at(world_, colour_, stack, end);
    const Worth losses =
        worth_of_dead(battle.attacker) +
        (coin_worth_ * end *
         (battle.attacker.soldiers - (battle.is_won ? battle.attacker.survivors() : 0)) / goal);
    if (!battle.is_won) return -losses - 1;
    if (target == Target::capital) return worth_of_winning;
    // The nearer an enemy is to winning, the more it is worth to harm that enemy.
    const Colour enemy = *battle.defender.colour;
    const int lead = nearest_percent(world_, enemy);
    const Worth harm = worth_of_dead(battle.defender) + (target == Target::city ? 300 : 20);
    return (harm * (30 + lead) / 100) + (target == Target::city ? coin_worth_ : 0) - losses;
  }

  Worth worth_of_raid(const Stack& stack, Progress end, Target target) const {
    const Odds odds = odds_against_neutral(
        *world_.numbers, Forces(world_, colour_).attacker(stack, end, std::nullopt));
    Worth prize = aim_ == Victory::culture ? 100 : 40;
    if (target == Target::camp) prize = coin_worth_ + (wants_city_ && end == camp_site ? 600 : 0);
    return ((prize * odds.wins) - ((70 + (coin_worth_ * end / goal)) * odds.losses) -
            (prize * (odds.cases - odds.wins) / 2)) /
           odds.cases;
  }

  const World& world_;
  const Empire& empire_;
  Colour colour_;
  Victory aim_;
  Worth coin_worth_;
  bool wants_city_;
  SiteFinder sites_;
  CityDefence defence_;
  std::vector<std::pair<Progress, Target>> prizes_;  ///< the camps, villages and enemy cities
};

}  // namespace

Order plan_movement(const World& world, const Plan& plan) {
  const auto& units = world.mover().units;
  auto waiting = slots_to_act(units);
  // Soldiers go first, to clear a camp for a scout, and the foremost goes first, to make room.
  std::ranges::stable_sort(waiting, std::greater(), [&](Slot slot) {
    return std::pair(units[slot]->is_soldier(), units[slot]->progress);
  });
  const MovementPlanner planner(world, plan);
  for (const Slot slot : waiting) {
    const Order order = planner.order_for(slot);
    if (!std::holds_alternative<Pass>(order)) return order;
  }
  return Pass{};
}

}  // namespace ludo::empires
