#include "empires/bots/guard.hpp"

namespace ludo::empires {

Guard::Guard(const World& world, const Plan& plan)
    : world_(world),
      lookout_(plan.lookout),
      is_needed_(worst_threat(world, world.turn.colour, capital_slot, lookout_).has_value()),
      peril_(is_needed_ ? peril_in(world) : 0) {}

Worth Guard::worth_of(const Order& order) const {
  if (!is_needed_) return 0;
  const UnitFacts& range = range_of_draw(world_, order);
  World after = world_;
  play_order(after, order, {(range.weakest + range.strongest) / 2});
  return peril_ - peril_in(after);
}

Worth Guard::peril_in(const World& world) const {
  // An attacker can add about this much in the turn of its attack.
  constexpr int slack = 2;
  constexpr Worth for_a_point = 200;
  constexpr Worth for_defeat = 1000;
  const auto threat = worst_threat(world, world_.turn.colour, capital_slot, lookout_);
  if (!threat || threat->battle.attacker.survivors() == 0) return 0;
  const int margin = threat->battle.attacker.total() - threat->battle.defender.total();
  return (for_a_point * std::max(0, margin + slack)) + (threat->battle.is_won ? for_defeat : 0);
}

}  // namespace ludo::empires
