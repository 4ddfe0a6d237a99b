// Bots playing on worlds of the tests' own making.
#pragma once

#include "empires/bots/bot.hpp"
#include "empires/bots/chance.hpp"
#include "empires/rules/stage.hpp"

namespace ludo::empires::test {

inline constexpr ColourSet everyone{red, green, yellow, blue};

inline World seeded_world(Seed seed, ColourSet seated = everyone,
                          const Numbers& numbers = usual_numbers) {
  const Chance chance(seed);
  return new_world(numbers, chance.map(numbers), seated, chance.civilisations(numbers, seated, {}));
}

/// A medium bot whose favourite victory that is.
inline BotConfig fond_of(Victory victory) {
  return {BotLevel::medium, static_cast<Seed>(victory)};
}

/// The rest of the turn. Every order must be allowed, and every draw possible.
inline void play_turn(World& world, const BotConfig& config, const Chance& chance) {
  const Colour colour = world.turn.colour;
  while (!world.is_over && world.turn.colour == colour) {
    const Order order = world.awaits_roll() ? chance.cast(world) : choose_order(world, config);
    REQUIRE(check(world, order) == allowed);
    play(world, order, chance.draw(world, order));
  }
}

/// Until the game is over, or that round is.
inline World played(Seed seed, const PerColour<BotConfig>& minds, ColourSet seated,
                    int rounds = usual_numbers.last_round, const Numbers& numbers = usual_numbers) {
  World world = seeded_world(seed, seated, numbers);
  while (!world.is_over && world.round <= rounds)
    play_turn(world, minds[world.turn.colour], Chance(seed));
  return world;
}

inline PerColour<BotConfig> minds_of(BotLevel level, Seed seed) {
  PerColour<BotConfig> minds;
  for (const Colour colour : all_colours) minds[colour] = {level, Chance(seed).bot_seed(colour)};
  return minds;
}

}  // namespace ludo::empires::test
