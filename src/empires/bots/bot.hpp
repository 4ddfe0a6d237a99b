// The bots that can take a seat.
#pragma once

#include "base/dice.hpp"
#include "empires/bots/plan.hpp"

namespace ludo::empires {

/// The last four are scripts that only ever go for one victory, in the order of Victory. They are
/// the yardsticks for how well a fixed plan pays.
enum class BotLevel : std::uint8_t { random, medium, hard, poet, scholar, merchant, raider };

constexpr Words<7> words_of(BotLevel /*kind*/) {
  return {"random", "medium", "hard", "poet", "scholar", "merchant", "raider"};
}

/// A bot keeps nothing from one order to the next, so a resumed game goes on as it would have.
struct BotConfig {
  BotLevel level = BotLevel::medium;
  Seed seed = 0;  ///< the same for the whole game
  ColourSet people = {};
};

/// What the bot that must act is after.
Plan make_plan(const World& world, const BotConfig& config);

/// An order that is allowed, for the player who must act.
Order choose_order(const World& world, const BotConfig& config);

}  // namespace ludo::empires
