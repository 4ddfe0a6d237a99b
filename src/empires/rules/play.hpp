// Starting a game, and carrying out orders.
#pragma once

#include "empires/rules/battle.hpp"
#include "empires/rules/orders.hpp"

namespace ludo::empires {

/// What came of an order beyond the order itself. A report may reach into the next turns.
struct Report {
  std::optional<Battle> battle = std::nullopt;
  Gains gained = {};  ///< the coins, culture and trade that the order earned or made
  int trade_paid = 0;
  // The fields from here on are for the player who is on turn afterwards.
  int steps = 0;
  int generals = 0;
  std::optional<int> income = std::nullopt;
  int trade_wasted = 0;  ///< of that income, above the limit
};

using Civilisations = PerColour<std::optional<Civilisation>>;

/// The world at its first decision. The map must be fair, and the numbers must outlive the world.
World new_world(const Numbers& numbers, const Map& map, ColourSet seated,
                const Civilisations& civilisations = {});

enum class DrawKind : std::uint8_t { none, strength, defender };

/// What must be drawn for an order that is allowed.
DrawKind draw_kind_for(const World& world, const Order& order);
/// The kind of unit whose range of strengths the order's draw comes from.
const UnitFacts& range_of_draw(const World& world, const Order& order);
bool is_possible(const World& world, const Order& order, Draw draw);

/// Carries out an order that is allowed, and goes on through every phase with nothing to decide.
Report play_order(World& world, const Order& order, Draw draw = {});

}  // namespace ludo::empires
