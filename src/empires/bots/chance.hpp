// All the chance in a game of Empires.
#pragma once

#include "base/dice.hpp"
#include "empires/rules/play.hpp"

namespace ludo::empires {

/// Each result depends on the seed, the turn and the city or unit, so an undo rerolls nothing.
class Chance {
public:
  explicit Chance(Seed seed) : dice_(seed) {}

  Map map(const Numbers& numbers) const;
  /// Gives each seated colour that has no civilisation one that nobody else has.
  Civilisations civilisations(const Numbers& numbers, ColourSet seated, Civilisations chosen) const;
  /// The roll of the player on turn.
  DieRoll cast(const World& world) const;
  /// The draw for an order, which must be allowed.
  Draw draw(const World& world, const Order& order) const;
  /// Bits for the bot of that colour. They tell nothing of the map, the rolls or the draws.
  Seed bot_seed(Colour colour) const { return dice_.seat_seed(static_cast<int>(colour)); }

private:
  /// 0 to 35, from two rolls.
  int pair(std::uint64_t index) const;

  Dice dice_;
};

}  // namespace ludo::empires
