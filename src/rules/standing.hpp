// Counting pawns, and how far the colours have come.
#pragma once

#include <algorithm>
#include <vector>

#include "ludo/position.hpp"
#include "rules/position_editor.hpp"

namespace ludo {

/// Some house rules can deadlock, so a game stops at this many rolls: a draw, if nobody has won.
inline constexpr std::size_t most_rolls = 20'000;

/// `progress` must be on the board.
inline int pawns_at(const Position& position, Colour colour, Progress progress) {
  return PackedPawns::count(PackedPawns(PositionEditor::places(position, colour)).at(progress));
}

/// The colours that have a pawn on the ring square of `colour`'s `progress`.
ColourSet colours_on(const Track& track, const Position& position, Colour colour,
                     Progress progress);

/// How many of each colour's pawns the rules put on the start square.
inline int pawns_starting_out(const Rules& rules) {
  return rules.start_out ? rules.pawns_out : 0;
}

inline bool is_done(const Position& position, Colour colour) {
  return std::ranges::find(position.done(), colour) != position.done().end();
}

inline int pawns_needed(const Rules& rules) {
  return rules.pawns_to_win.value_or(rules.pawns);
}

/// The pawns of a colour that need not get home.
inline int spare_pawns_of(const Rules& rules) {
  return rules.pawns - pawns_needed(rules);
}

/// The usual start, with that many more of each colour's pawns out. They stand in a row from the
/// start square on, since not all rules let pawns share it.
Position start_position(const Rules& rules, ColourSet seated, Colour first,
                        const PerColour<int>& head_start);

int pawns_home(const Rules& rules, const Position& position, Colour colour);

/// Whether the colours that are done end the game.
bool is_decided(const Rules& rules, const Position& position);

/// The colours of other sides that still race, in the order of all_colours.
ColourList opponents_of(const Rules& rules, const Position& position, Colour colour);

/// The two teams, or else each colour that still races.
std::vector<ColourSet> sides_of(const Rules& rules, const Position& position);

/// Two players sit opposite, and three leave blue empty.
constexpr ColourSet usual_colours(int players) {
  ColourSet colours{Colour::red, Colour::yellow};
  if (players > 2) colours.insert(Colour::green);
  if (players > 3) colours.insert(Colour::blue);
  return colours;
}

/// The members of a set in the order of play.
ColourList clockwise(ColourSet colours);

}  // namespace ludo
