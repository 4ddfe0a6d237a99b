// A younger player's pawns that are already out when the game begins.
#pragma once

#include <string_view>

#include "base/error.hpp"
#include "game/model/setup.hpp"
#include "rules/standing.hpp"

namespace ludo {

inline bool has_head_start(const Setup& setup) {
  return setup.head_start != PerColour<int>{};
}

/// The pawns that would begin in the yard.
inline int longest_head_start(const Rules& rules) {
  return rules.pawns - pawns_starting_out(rules);
}

/// The setup's position, or else the usual start with each head start. Any colours may be `seated`.
Position first_position(const Setup& setup, ColourSet seated, Colour first);

/// Reads "Bo=2,red", in which each is a person's name or a colour, with 1 pawn if no number
/// follows.
Result<PerColour<int>> read_head_start(std::string_view text, const Setup& setup);

/// The head starts of `earlier` for other seats: each goes with the player who was given it.
PerColour<int> head_start_for(const Seats& seats, const Setup& earlier);

/// Whether each head start suits the rules and the seats.
Result<> check_head_start(const Setup& setup);

/// Cuts each head start to what the rules allow, and drops that of any seat but a person's.
Setup with_fitting_head_start(Setup setup);

}  // namespace ludo
