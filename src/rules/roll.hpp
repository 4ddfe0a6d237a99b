// What a roll gives before any pawn moves: the steps in hand, and perhaps another roll.
#pragma once

#include <optional>
#include <span>

#include "ludo/moves.hpp"
#include "rules/dice_faces.hpp"
#include "rules/standing.hpp"

namespace ludo {

/// The most sixes or doubles in a row that can be played where a third is not.
inline constexpr int max_sixes = 2;

/// What the 6 of a lone die is worth with `all_out_bonus`.
inline constexpr int long_six = 7;

/// No roll gives more than four steps, and only a pawn that comes home can earn two for the one
/// that it used.
constexpr int most_steps(int pawns_home) {
  return 4 + pawns_home;
}

/// Whether a roll may leave steps in hand, and so lead to several moves.
constexpr bool has_hands(const Rules& rules) {
  return has_two_dice(rules) || rules.save_sixes || rules.capture_bonus > 0 || rules.goal_bonus > 0;
}

/// Whether each roll is one step as it fell, on a board other than 68. Such games have faster code.
constexpr bool is_plain(const Rules& rules) {
  return rules.board != Board::ring68 && !has_hands(rules) && !rules.all_out_bonus;
}

/// Whether a 6 counts `long_six` once the yard is empty.
constexpr bool has_long_sixes(const Rules& rules) {
  return rules.all_out_bonus && !has_two_dice(rules);
}

/// Whether the position waits for such a roll: `no_roll` with steps in hand, and otherwise the
/// dice's.
inline bool awaits(const Rules& rules, const Position& position, Roll roll) {
  if (!position.turn()) return false;
  return position.steps().empty() ? is_roll_of(rules.dice_count, roll) : roll == no_roll;
}

/// Every roll that the position awaits. ways_of says how likely each is.
inline std::span<const Roll> rolls_awaited(const Rules& rules, const Position& position) {
  return position.steps().empty() ? all_rolls(rules.dice_count) : std::span(&no_roll, 1);
}

inline bool is_repeating_double(const Rules& rules, Roll roll) {
  return is_double(roll) && rules.roll_again_on.contains(Bonus::any_double);
}

/// Whether the roll itself earns another. The lower of two dice is a 6 only in 6-6.
inline bool repeats(const Rules& rules, Roll roll) {
  return (roll.pips == 6 && rules.roll_again_on.contains(Bonus::six)) ||
         is_repeating_double(rules, roll);
}

/// Whether the roll counts towards a third six.
inline bool counts_as_six(const Rules& rules, Roll roll) {
  return (roll.pips == 6 || is_repeating_double(rules, roll)) && rules.third_six != ThirdSix::play;
}

/// Whether the roll is a third six that ends the turn unplayed.
inline bool is_forfeited(const Rules& rules, const Position& position, Roll roll) {
  return position.sixes() == max_sixes && counts_as_six(rules, roll);
}

/// Whether the roll is a six that is kept for the roll that follows.
inline bool is_saved(const Rules& rules, const Position& position, Roll roll) {
  return rules.save_sixes && roll.pips == 6 && position.sixes() < max_sixes;
}

/// Whether the only step is the roll as it fell, which is so in most games.
inline bool is_lone_step(const Rules& rules, Roll roll) {
  return roll.pips != 0 && roll.second == 0 && !rules.save_sixes && !rules.all_out_bonus;
}

/// Adds the further steps that a move earns.
inline void add_bonuses(Hand& hand, const Rules& rules, const Move& move, bool came_home) {
  if (rules.capture_bonus > 0 && move.captures()) hand.add(rules.capture_bonus);
  if (rules.goal_bonus > 0 && came_home) hand.add(rules.goal_bonus);
}

inline Hand bonuses_for(const Rules& rules, const Move& move, bool came_home) {
  Hand bonuses;
  add_bonuses(bonuses, rules, move, came_home);
  return bonuses;
}

/// The steps to choose from, unless the roll is forfeited or saved.
inline Hand steps_with(const Rules& rules, const Position& position, Roll roll) {
  if (roll == no_roll) return position.steps();
  Hand hand{roll.pips};
  if (rules.save_sixes) hand.add(6, position.sixes());
  if (roll.second != 0) hand.add(roll.second);
  if (!rules.all_out_bonus || pawns_at(position, *position.turn(), yard) > 0) return hand;
  if (is_double(roll)) {
    hand.add(die_faces + 1 - roll.pips, 2);
  } else if (roll.second == 0) {
    hand.add(long_six, hand.count(6));
    hand.remove_all(6);
  }
  return hand;
}

/// The step that uses the whole hand, if the hand is two dice; otherwise 0.
inline int sum_of_dice(const Rules& rules, Hand hand) {
  if (!has_two_dice(rules)) return 0;
  const StepList steps = hand.list();
  return steps.size() == 2 && steps.back() <= die_faces ? steps.front() + steps.back() : 0;
}

/// The move that a pawn and a step name, or null. With no step, the pawn's smallest is meant. Under
/// rules without hands the step is ignored.
inline const Move* find_move(const Rules& rules, const MoveList& moves, Progress from,
                             std::optional<int> step) {
  for (const Move& move : moves) {
    if (move.from == from && (!step || !has_hands(rules) || move.step == step)) return &move;
  }
  return nullptr;
}

/// Whether the move takes the sum of two dice as one step.
inline bool uses_both_dice(const Rules& rules, const Position& position, const Move& move) {
  return steps_with(rules, position, move.roll).count(move.step) == 0;
}

/// What a move leaves of the hand. A step that the hand lacks is the sum of both dice.
inline Hand steps_left(Hand hand, const Move& move) {
  if (hand.count(move.step) == 0) return {};
  hand.remove(move.step);
  return hand;
}

}  // namespace ludo
