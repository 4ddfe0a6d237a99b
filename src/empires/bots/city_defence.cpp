#include "empires/bots/city_defence.hpp"

#include "empires/rules/execute.hpp"
#include "empires/rules/threats.hpp"

namespace ludo::empires {
namespace {

Worth danger_of_battle(const Battle& battle) {
  // An attacker can add about this much in the turn of its attack.
  constexpr int slack = 2;
  constexpr int points_for_defeat = 5;
  if (battle.attacker.survivors() == 0) return 0;
  const Worth a_point = battle.target == Target::capital ? 200 : 40;
  const int margin = battle.attacker.total() - battle.defender.total();
  return a_point * (std::max(0, margin + slack) + (battle.is_won ? points_for_defeat : 0));
}

}  // namespace

CityDefence::CityDefence(const World& world, const Plan& plan)
    : world_(world), lookout_(plan.lookout) {
  for (const Slot city : slots_of(world.mover().cities)) {
    if (const auto threat = worst_threat(world, world.turn.colour, city, lookout_)) {
      threatened_.push_back(city);
      danger_ += danger_of_battle(threat->battle);
    }
  }
}

Worth CityDefence::worth_of(const Order& order) const {
  if (threatened_.empty()) return 0;
  return danger_ - danger_in(preview_of(world_, order).world);
}

Worth CityDefence::danger_in(const World& world) const {
  Worth danger = 0;
  for (const Slot city : threatened_) {
    if (const auto threat = worst_threat(world, world.turn.colour, city, lookout_))
      danger += danger_of_battle(threat->battle);
  }
  return danger;
}

}  // namespace ludo::empires
