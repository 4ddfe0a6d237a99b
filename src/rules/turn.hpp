// What follows a move or a pass: the next position, and who goes on in it. The usual cases are in
// this header so that a loop over millions of rolls can inline them.
#pragma once

#include <bit>
#include <cstdint>

#include "ludo/moves.hpp"
#include "rules/parted.hpp"
#include "rules/position_editor.hpp"
#include "rules/roll.hpp"
#include "rules/squares.hpp"

namespace ludo {

/// An Outcome without its position.
struct TurnEffect {
  Sequel sequel = Sequel::next_player;
  bool came_home = false;
  bool finished = false;
  Hand lapsed = {};
};

/// The pawn that a third six would send to the yard.
std::optional<Progress> pawn_at_stake(const Rules& rules, const Position& position);

namespace detail {

void send_captured_back(const Rules& rules, Position& position, const Move& move);
/// Brings `later` up to date, after pawns have left and one of the mover's has come to `arrival`.
void note_later_pawns(Position& position, Progress arrival);
/// Takes the colour on turn out of the race if it has enough pawns home, and says who rolls next.
std::optional<Sequel> retire_if_finished(const Rules& rules, Position& position);
/// Whether every pawn of the colour on turn is in the yard or as far home as it can get.
bool only_entering_helps(const Rules& rules, const Position& position);
/// Whether a step in hand can be played; if none can, the hand is dropped.
bool keep_hand(const Rules& rules, Position& position);
void forfeit_third_six(const Rules& rules, Position& position);

inline void pass_turn(Position& position) {
  const Colour mover = *position.turn();
  const unsigned racing = PositionEditor::racing(position).bits();
  const unsigned twice_round = racing | (racing << all_colours.size());
  PositionEditor(position).begin_turn(colour_after(
      mover, 1 + std::countr_zero((twice_round >> (static_cast<int>(mover) + 1)) | 0b1000)));
}

inline int sixes_after(const Rules& rules, const Position& position, Roll roll) {
  if (roll == no_roll) return position.sixes();
  return counts_as_six(rules, roll) ? position.sixes() + 1 : 0;
}

/// Lets the mover go on after the move, with its sixes counted.
inline void keep_turn(const Rules& rules, Position& position, Roll roll, const Move& move) {
  const int sixes = sixes_after(rules, position, roll);
  PositionEditor editor(position);
  editor.begin_turn(*position.turn());
  editor.set_sixes(sixes);
  if (rules.third_six == ThirdSix::send_last && sixes > 0 && track_for(rules).is_shared(move.to))
    editor.set_last(move.to);
}

/// Why a roll that repeats does so.
inline Sequel again_for(Roll roll) {
  return roll.second == 0 ? Sequel::again_for_six : Sequel::again_for_double;
}

/// What follows once the hand is empty.
inline Sequel sequel_of(const Rules& rules, const Position& position, Roll roll, const Move& move,
                        bool came_home) {
  if (repeats(rules, roll)) return again_for(roll);
  if (rules.roll_again_on.contains(Bonus::capture) && move.captures()) {
    return Sequel::again_for_capture;
  }
  if (came_home && rules.roll_again_on.contains(Bonus::goal)) return Sequel::again_for_goal;
  return position.again() ? Sequel::again_as_earned : Sequel::next_player;
}

}  // namespace detail

/// Whether play_move looks for steps that can't be played. If not, they stay in hand for a pass.
enum class Lapse : std::uint8_t { at_once, by_a_pass };

/// Like after_move, but changes the position in place. If the rules pass is_plain,
/// a caller can have the compiler leave the rest out.
template <bool MayHaveHands = true>
TurnEffect play_move(const Rules& rules, Position& position, const Move& move,
                     Lapse lapse = Lapse::at_once) {
  const Roll roll = MayHaveHands ? move.roll : Roll{move.roll.pips};
  Hand left;
  PartedList parted;
  if (MayHaveHands && !is_lone_step(rules, roll)) [[unlikely]] {
    left = steps_left(steps_with(rules, position, roll), move);
    if (parts_blockades(rules)) parted = parted_after(rules, position, move);
  }
  PositionEditor editor(position);
  if (move.captures()) detail::send_captured_back(rules, position, move);
  editor.move_pawn(*position.turn(), move.from, move.to);
  if (MayHaveHands && rules.entry_capture == EntryCapture::when_full)
    detail::note_later_pawns(position, move.to);
  const Track& track = track_for(rules);
  const bool came_home = track.is_home(move.to) && !track.is_home(move.from);
  if (came_home) {
    if (const auto sequel = detail::retire_if_finished(rules, position))
      return {*sequel, true, true};
  }
  if (MayHaveHands) add_bonuses(left, rules, move, came_home);

  const Sequel sequel = detail::sequel_of(rules, position, roll, move, came_home);
  if (sequel != Sequel::next_player || !left.empty()) {
    detail::keep_turn(rules, position, roll, move);
    if (!left.empty()) {
      editor.set_steps(left);
      editor.set_again(sequel != Sequel::next_player);
      editor.set_parted(parted);
      if (lapse == Lapse::by_a_pass || detail::keep_hand(rules, position))
        return {Sequel::next_step, came_home};
    }
  }
  if (sequel == Sequel::next_player) detail::pass_turn(position);
  return {sequel, came_home, false, left};
}

/// Like after_pass, but changes the position in place.
inline Sequel play_pass(const Rules& rules, Position& position, Roll roll) {
  PositionEditor editor(position);
  if (is_forfeited(rules, position, roll)) {
    detail::forfeit_third_six(rules, position);
  } else if (repeats(rules, roll)) {
    editor.set_sixes(detail::sixes_after(rules, position, roll));
    return rules.save_sixes ? Sequel::six_saved : detail::again_for(roll);
  } else if (position.again()) {
    editor.drop_hand();
    return Sequel::again_as_earned;
  } else if (position.tries() + 1 < rules.entry_tries && roll != no_roll &&
             detail::only_entering_helps(rules, position)) {
    const int tries = position.tries() + 1;
    editor.begin_turn(*position.turn());
    editor.set_tries(tries);
    return Sequel::another_try;
  }
  detail::pass_turn(position);
  return Sequel::next_player;
}

/// The number of ways that any steps in hand and then `depth` rolls can go. Each order of steps is
/// a way, and so are a pass and a finished game.
std::uint64_t perft(const Rules& rules, const Position& position, int depth);

}  // namespace ludo
