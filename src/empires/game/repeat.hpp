// Doing again what a player did in the turn before.
#pragma once

#include "empires/game/game.hpp"

namespace ludo::empires {

/// The next such order of the person on turn. There is none where something new is to be decided,
/// and none starts a battle or offers an exchange.
std::optional<Order> order_to_repeat(const Game& game);

/// Whether that unit of the player on turn stood where it stands all through the turn before.
bool stayed_last_turn(const Game& game, Slot unit);

/// Gives those orders, as one choice, until there is none or the turn ends.
void repeat_orders(Game& game);

}  // namespace ludo::empires
