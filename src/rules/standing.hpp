// Counting pawns, and how far the colours have come.
#pragma once

#include <algorithm>
#include <vector>

#include "ludo/position.hpp"

namespace ludo {

/// Some house rules can deadlock, so a game stops at this many rolls: a draw, if nobody has won.
inline constexpr std::size_t most_rolls = 20'000;

inline int pawns_at(const Position& position, Colour colour, Progress progress) {
  return static_cast<int>(std::ranges::count(position.pawns(colour), progress));
}

inline bool is_done(const Position& position, Colour colour) {
  return std::ranges::find(position.done(), colour) != position.done().end();
}

inline int pawns_needed(const Rules& rules) {
  return rules.pawns_to_win.value_or(rules.pawns);
}

/// The usual start, with that many more of each colour's pawns out. They stand in a row from the
/// start square on, since not all rules let pawns share it.
Position start_position(const Rules& rules, ColourSet seated, Colour first,
                        const PerColour<int>& head_start);

int pawns_home(const Rules& rules, const Position& position, Colour colour);

/// Whether the colours that are done end the game.
bool is_decided(const Rules& rules, const Position& position);

/// The two teams, or else each colour that still races.
std::vector<ColourSet> sides_of(const Rules& rules, const Position& position);

/// Two players sit opposite, and three leave blue empty.
constexpr ColourSet usual_colours(int players) {
  ColourSet colours{Colour::red, Colour::yellow};
  if (players > 2) colours.insert(Colour::green);
  if (players > 3) colours.insert(Colour::blue);
  return colours;
}

/// The members of a set in clockwise order.
ColourList clockwise(ColourSet colours);

}  // namespace ludo
