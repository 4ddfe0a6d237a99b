#include "empires/bots/bot.hpp"

#include "empires/bots/strategist.hpp"
#include "empires/rules/race.hpp"

namespace ludo::empires {
namespace {

/// The medium bot has a favourite victory, and gives it up for a victory that has come much nearer.
Victory medium_aim(const World& world, Colour colour, Seed seed) {
  constexpr int loyalty = 35;
  constexpr int last_round_of_war = 26;
  constexpr int too_near_for_war = 70;
  const Victory favourite = every<Victory>[seed % count_of<Victory>];
  const Victory nearest = nearest_victory(world, colour);
  const int percent = victory_progress(world, colour, nearest).percent;
  const bool gives_up =
      favourite == Victory::military
          ? world.round > last_round_of_war || percent >= too_near_for_war
          : percent > victory_progress(world, colour, favourite).percent + loyalty;
  return gives_up ? nearest : favourite;
}

Order any_order(const World& world, Seed seed) {
  const std::vector<Order> orders = legal_orders(world);
  const int moment =
      (world.round * static_cast<int>(count_of<Phase>)) + static_cast<int>(world.turn.phase);
  return orders[split_mix(split_mix(seed, moment), orders.size()) % orders.size()];
}

}  // namespace

Plan make_plan(const World& world, const BotConfig& config) {
  const Colour colour = world.actor();
  switch (config.level) {
    case BotLevel::poet: return {.aim = Victory::culture, .hinders = false};
    case BotLevel::scholar: return {.aim = Victory::technology, .hinders = false};
    case BotLevel::merchant: return {.aim = Victory::economy, .hinders = false};
    case BotLevel::raider: return {.aim = Victory::military, .lookout = 0, .hinders = false};
    case BotLevel::hard: return {nearest_victory(world, colour), config.people};
    default: return {medium_aim(world, colour, config.seed), config.people};
  }
}

Order choose_order(const World& world, const BotConfig& config) {
  // No bot is to be swindled, so each answers an offer by the fixed prices of its plan.
  if (!world.turn.offer && config.level == BotLevel::random) return any_order(world, config.seed);
  if (!world.turn.offer && config.level == BotLevel::hard) return best_order(world, shipped_net);
  return follow(world, make_plan(world, config));
}

}  // namespace ludo::empires
