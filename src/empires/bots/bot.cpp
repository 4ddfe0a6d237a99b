#include "empires/bots/bot.hpp"

#include "empires/bots/foresight.hpp"
#include "empires/rules/race.hpp"

namespace ludo::empires {
namespace {

/// It has a favourite victory, and gives that up for one that has come much nearer.
Victory medium_aim(const World& world, Colour colour, Seed seed) {
  constexpr int loyalty = 35;
  constexpr int last_round_of_war = 26;
  constexpr int too_near_for_war = 70;
  const Victory favourite = every<Victory>[seed % count_of<Victory>];
  const Victory nearest = nearest_victory(world, colour);
  const int percent = nearness(world, colour, nearest).percent;
  const bool gives_up = favourite == Victory::military
                            ? world.round > last_round_of_war || percent >= too_near_for_war
                            : percent > nearness(world, colour, favourite).percent + loyalty;
  return gives_up ? nearest : favourite;
}

Order any_order(const World& world, Seed seed) {
  const std::vector<Order> orders = legal_orders(world);
  const int moment =
      (world.round * static_cast<int>(count_of<Phase>)) + static_cast<int>(world.turn.phase);
  return orders[split_mix(split_mix(seed, moment), orders.size()) % orders.size()];
}

}  // namespace

Plan make_plan(const World& world, const Mind& mind) {
  const Colour colour = world.actor();
  switch (mind.level) {
    case BotLevel::raider: return {.aim = Victory::military, .lookout = 0};
    case BotLevel::hard: return {quickest_aim(world, colour, mind.seed), mind.people};
    default: return {medium_aim(world, colour, mind.seed), mind.people};
  }
}

Order choose_order(const World& world, const Mind& mind, const Plan& plan) {
  // No bot is to be swindled, not even this one.
  if (mind.level == BotLevel::random && !world.turn.offer) return any_order(world, mind.seed);
  return follow(world, plan);
}

}  // namespace ludo::empires
