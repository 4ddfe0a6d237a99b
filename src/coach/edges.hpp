// What one move has that another lacks. Each edge is a fact of the two positions that they lead to.
#pragma once

#include <cstdint>
#include <vector>

#include "coach/reasons.hpp"
#include "coach/stance.hpp"

namespace ludo {

struct Edge {
  /// `count` and `chance` are this move's, and `other_count` and `other_chance` the other's.
  enum class Kind : std::uint8_t {
    catches,          ///< `colours`, where the other catches nobody
    hurts_leader,     ///< `colours`, who are further on than `other_colours`
    sends_back_more,  ///< squares
    out_of_reach,     ///< `pawn`, of `colours`
    safer,            ///< `pawn`
    risks_cheaper,    ///< `pawn`, where the other risks one that is further on
    on_safe_square,   ///< `pawn`
    in_pair,          ///< `pawn`
    stays_behind,     ///< `pawn`, where the other would pass `colours`
    clear_of_start,   ///< `pawn`, and the start of `colours`
    further_ahead,    ///< `pawn`, by squares of its nearest chaser, one of `colours`
    off_the_ring,     ///< `pawn`
    nearer_lane,      ///< `pawn`, by squares, with chasers behind it
    aims,             ///< at a pawn of `colours`, by one roll; `count` names it among several
    guards,           ///< squares behind a pawn of `colours`, where the other has no guard
    closes_in,        ///< to squares behind a pawn of `colours`
    blocks,           ///< `colours`
    more_home,
    more_out,
    gains,        ///< squares
    runs_racers,  ///< like `gains`, where only the foremost pawns must get home
    rolls_again,
    less_at_stake,  ///< squares, on a third six
    playable,       ///< the chance that the next roll has a move
    harmless,       ///< the chance that the next roll has only harmful moves
    nearer_star,    ///< the chance that the next roll reaches one
    nearer_home,    ///< the chance that the next roll brings a pawn home
    // The last three are of a `pawn` that only one of the two moves.
    keeps_room,   ///< it spares one on the ring, and moves one further on that nobody chases
    keeps_spare,  ///< it spares one that has left the ring, and moves one behind it
    evens_out,    ///< it moves `pawn`, and spares one on the ring that is further on
  };

  Kind kind;
  int weight;  ///< a guess at what it is worth, in ticks
  ColourSet colours = {};
  int count = 0;
  int other_count = 0;
  double chance = 0;
  double other_chance = 0;
  OtherPawn pawn = {};
  Progress origin = yard;  ///< of `pawn`
  ColourSet other_colours = {};
  std::optional<Progress> their_place = std::nullopt;  ///< of the pawn of `colours` that is meant
};

/// The weightiest first.
using Edges = std::vector<Edge>;

/// The edges that concern `key_pawn`, an opponent's, count for more.
Edges edges_of(const Rules& rules, const Position& before, const Stance& own, const Stance& other,
               const std::optional<Capture>& key_pawn);

}  // namespace ludo
