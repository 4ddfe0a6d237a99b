// The bots that can take a seat.
#pragma once

#include "base/dice.hpp"
#include "empires/bots/plan.hpp"

namespace ludo::empires {

/// The raider only ever goes for a capital. It is the yardstick for how well that pays.
enum class BotLevel : std::uint8_t { random, medium, hard, raider };

constexpr Words<4> words_of(BotLevel /*kind*/) {
  return {"random", "medium", "hard", "raider"};
}

/// A bot keeps nothing from one turn to the next, so a resumed game goes on as it would have.
struct BotConfig {
  BotLevel level = BotLevel::medium;
  Seed seed = 0;  ///< the same for the whole game
  ColourSet people = {};
};

/// The bot's plan for the turn, given the world at the bot's first decision in that turn.
Plan make_plan(const World& world, const BotConfig& config);

/// An order that is allowed, for the player who must act.
Order choose_order(const World& world, const BotConfig& config, const Plan& plan);

}  // namespace ludo::empires
