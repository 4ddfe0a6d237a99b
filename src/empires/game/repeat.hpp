// Doing again what a player did in the turn before.
#pragma once

#include <tl/expected.hpp>

#include "empires/game/game.hpp"

namespace ludo::empires {

/// Why a person must choose for themselves.
enum class StopReason : std::uint8_t {
  no_last_turn,
  offer,
  danger,
  upkeep,
  idle_city,
  idle_unit,
  site,  ///< even a site that a camp or an enemy bars for now
  weak_city,
  track_finished,
  track_too_dear,
  new_technology,
};

using Repetition = tl::expected<Order, StopReason>;

/// The next order that the person on turn can repeat. It never starts a battle or makes an offer.
Repetition order_to_repeat(const Game& game);

/// Whether that unit of the player on turn stood where it stands all through the turn before.
bool stayed_last_turn(const Game& game, Slot unit);

/// Repeats the last turn's orders, as one choice, to the turn's end. Returns why it stopped early.
std::optional<StopReason> repeat_orders(Game& game);

}  // namespace ludo::empires
