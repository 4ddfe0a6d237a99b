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
  /// For the player on turn.
  Cast cast(const World& world) const;
  /// For an order that is allowed.
  Draw draw(const World& world, const Order& order) const;
  /// Bits for that seat's bot. They tell nothing of the rest.
  Seed bot_seed(Colour colour) const { return dice_.seat_seed(static_cast<int>(colour)); }

private:
  /// 0 to 35, from two rolls.
  int pair(std::uint64_t index) const;

  Dice dice_;
};

}  // namespace ludo::empires
