// What follows a move or a pass: the next position, and who rolls in it. The usual cases are in
// this header so that a loop over millions of rolls can inline them.
#pragma once

#include <bit>
#include <cstdint>

#include "ludo/moves.hpp"
#include "rules/position_editor.hpp"
#include "rules/squares.hpp"

namespace ludo {

inline constexpr int die_faces = 6;

/// The most sixes in a row that can be played where the next one is forfeited.
inline constexpr int max_sixes = 2;

/// Whether the roll is a third six that ends the turn unplayed.
inline bool is_forfeited(const Rules& rules, const Position& position, Roll roll) {
  return position.sixes() == max_sixes && roll.pips == 6 && rules.third_six == ThirdSix::forfeit;
}

/// An Outcome without its position.
struct TurnEffect {
  Sequel sequel = Sequel::next_player;
  bool came_home = false;
  bool finished = false;
};

namespace detail {

void send_captured_back(const Rules& rules, Position& position, const Move& move);
/// Takes the colour on turn out of the race if it has enough pawns home, and says who rolls next.
std::optional<Sequel> retire_if_finished(const Rules& rules, Position& position);
/// Whether every pawn of the colour on turn is in the yard or as far home as it can get.
bool only_entering_helps(const Rules& rules, const Position& position);

inline bool six_rolls_again(const Rules& rules, Roll roll) {
  return roll.pips == 6 && rules.roll_again_on.contains(Bonus::six);
}

inline void pass_turn(Position& position) {
  const Colour mover = *position.turn();
  const unsigned racing = PositionEditor::racing(position).bits();
  const unsigned twice_round = racing | (racing << all_colours.size());
  PositionEditor editor(position);
  editor.set_turn(
      colour_after(mover, 1 + std::countr_zero(twice_round >> (static_cast<int>(mover) + 1))));
  editor.set_sixes(0);
  editor.set_tries(0);
}

inline void roll_again(const Rules& rules, Position& position, Roll roll) {
  const bool counts = roll.pips == 6 && rules.third_six == ThirdSix::forfeit;
  PositionEditor(position).set_sixes(counts ? position.sixes() + 1 : 0);
}

inline Sequel sequel_of(const Rules& rules, const Move& move, bool came_home) {
  if (six_rolls_again(rules, move.roll)) return Sequel::again_for_six;
  if (rules.roll_again_on.contains(Bonus::capture) && move.captures()) {
    return Sequel::again_for_capture;
  }
  if (came_home && rules.roll_again_on.contains(Bonus::goal)) return Sequel::again_for_goal;
  return Sequel::next_player;
}

}  // namespace detail

/// Like after_move, but changes the position in place.
[[gnu::always_inline]] inline TurnEffect play_move(const Rules& rules, Position& position,
                                                   const Move& move) {
  PositionEditor editor(position);
  if (move.captures()) detail::send_captured_back(rules, position, move);
  editor.move_pawn(*position.turn(), move.from, move.to);
  editor.set_tries(0);
  const Track track = track_of(rules.board);
  const bool came_home = track.is_home(move.to) && !track.is_home(move.from);
  if (came_home) {
    if (const auto sequel = detail::retire_if_finished(rules, position))
      return {*sequel, true, true};
  }
  const Sequel sequel = detail::sequel_of(rules, move, came_home);
  if (sequel == Sequel::next_player) {
    detail::pass_turn(position);
  } else {
    detail::roll_again(rules, position, move.roll);
  }
  return {sequel, came_home};
}

/// Like after_pass, but changes the position in place.
[[gnu::always_inline]] inline Sequel play_pass(const Rules& rules, Position& position, Roll roll) {
  if (!is_forfeited(rules, position, roll)) {
    if (detail::six_rolls_again(rules, roll)) {
      detail::roll_again(rules, position, roll);
      return Sequel::again_for_six;
    }
    if (position.tries() + 1 < rules.entry_tries && detail::only_entering_helps(rules, position)) {
      PositionEditor editor(position);
      editor.set_sixes(0);
      editor.set_tries(position.tries() + 1);
      return Sequel::another_try;
    }
  }
  detail::pass_turn(position);
  return Sequel::next_player;
}

/// The number of ways that `depth` rolls can go. A pass is one way, and so is a finished game.
std::uint64_t perft(const Rules& rules, const Position& position, int depth);

}  // namespace ludo
