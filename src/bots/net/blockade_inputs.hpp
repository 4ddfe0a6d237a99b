// What a net for spare pawns is shown of blockades. Pawns that need not get home can hold a
// blockade until the game is won, so it can matter more than the race.
#pragma once

#include <optional>

#include "bots/net/net_inputs.hpp"

namespace ludo {

/// What the blockades on the ring do to one colour, and how long it can hold its own.
struct BlockadeFacts {
  std::optional<Progress> own;  ///< the rearmost of its blockades
  PawnList others = {};         ///< its pawns but for the two in that blockade
  int room = 0;                 ///< the squares that those pawns can walk meanwhile
  int breaking_faces = 0;       ///< the faces of a die that none of them can play
  ColourSet shut_in_by = {};    ///< too few of its pawns are past their blockades for it to finish
};

BlockadeFacts blockade_facts(const Rules& rules, const Position& position, Colour player);

NetInput* add_blockade_inputs(NetInput* out, const Rules& rules, const Position& position);

}  // namespace ludo
