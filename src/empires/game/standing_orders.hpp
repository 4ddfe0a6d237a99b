// A person's cities and units keep their orders until something changes. The orders are read from
// the game's history, so they need no place in a save.
#pragma once

#include <tl/expected.hpp>

#include "empires/game/game.hpp"

namespace ludo::empires {

/// Why a person must choose for themselves.
enum class StopReason : std::uint8_t {
  offer,
  danger,
  bonus,
  can_found,
  new_government,
  can_hinder,
  idle_city,
  new_building,
  dearer_order,
  useless_order,
  idle_unit,
  site,
  can_attack,
  unit_in_danger,
  new_technology,
  trade_would_spill,
};

using StandingOrder = tl::expected<Order, StopReason>;

// These are for the player on turn, in any phase up to the order's own.

/// A city goes on making culture, research, wares or coins, or growing.
StandingOrder standing_order_of_city(const Game& game, Slot city);
/// What the standing orders of the cities would take from the store.
int trade_for_standing_orders(const Game& game);

enum class Posture : std::uint8_t { idle, holds, marches };

/// A unit that rested holds its square, and one that went as far as it could, or as far as was
/// safe, marches on.
Posture posture_of(const Game& game, Slot unit);
/// Once the die is cast. A march goes as far as is safe, if any square is, and never starts a
/// battle.
StandingOrder standing_order_of_unit(const Game& game, Slot unit);

/// In each phase, whatever needs a decision comes before any standing order.
StandingOrder next_standing_order(const Game& game);

/// Passes a person's upkeep and trade while they hold nothing new, so that a turn opens at its
/// first real decision. It leaves alone a phase that the person has asked for.
void pass_routine(Game& game);

/// Gives the standing orders, as one choice, to the turn's end. Returns why it stopped early.
std::optional<StopReason> carry_on(Game& game);

}  // namespace ludo::empires
