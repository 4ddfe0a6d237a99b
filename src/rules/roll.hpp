// What a roll gives before any pawn moves: the steps in hand, and perhaps another roll.
#pragma once

#include <array>
#include <span>

#include "ludo/moves.hpp"
#include "rules/standing.hpp"

namespace ludo {

inline constexpr int die_faces = 6;

/// The most sixes in a row that can be played where a third is not.
inline constexpr int max_sixes = 2;

/// What a 6 is worth with `all_out_bonus`.
inline constexpr int long_six = 7;

/// No roll gives more than four steps, and only a pawn that comes home can earn two for the one
/// that it used.
constexpr int most_steps(int pawns_home) {
  return 4 + pawns_home;
}

/// Whether a roll may leave steps in hand, and so lead to several moves.
constexpr bool has_hands(const Rules& rules) {
  return rules.save_sixes || rules.capture_bonus > 0 || rules.goal_bonus > 0;
}

/// Whether the position waits for such a roll: `no_roll` with steps in hand, and otherwise a die's.
inline bool awaits(const Position& position, Roll roll) {
  if (!position.turn()) return false;
  return position.steps().empty() ? roll.pips >= 1 && roll.pips <= die_faces : roll == no_roll;
}

/// Every roll that the position awaits, each as likely as the others.
inline std::span<const Roll> rolls_awaited(const Position& position) {
  static constexpr std::array rolls{no_roll, Roll{1}, Roll{2}, Roll{3}, Roll{4}, Roll{5}, Roll{6}};
  return position.steps().empty() ? std::span<const Roll>(rolls).subspan(1)
                                  : std::span<const Roll>(rolls).first(1);
}

/// Whether the roll itself earns another.
inline bool repeats(const Rules& rules, Roll roll) {
  return roll.pips == 6 && rules.roll_again_on.contains(Bonus::six);
}

/// Whether the roll counts towards a third six.
inline bool counts_as_six(const Rules& rules, Roll roll) {
  return roll.pips == 6 && rules.third_six != ThirdSix::play;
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
  return roll != no_roll && !rules.save_sixes && !rules.all_out_bonus;
}

/// The further steps that a move earns.
inline Hand bonuses_for(const Rules& rules, const Move& move, bool came_home) {
  Hand bonuses;
  if (rules.capture_bonus > 0 && move.captures()) bonuses.add(rules.capture_bonus);
  if (rules.goal_bonus > 0 && came_home) bonuses.add(rules.goal_bonus);
  return bonuses;
}

/// The steps to choose from, unless the roll is forfeited or saved.
inline Hand steps_with(const Rules& rules, const Position& position, Roll roll) {
  if (roll == no_roll) return position.steps();
  Hand hand{roll.pips};
  if (rules.save_sixes) hand.add(6, position.sixes());
  if (rules.all_out_bonus && pawns_at(position, *position.turn(), yard) == 0) {
    hand.add(long_six, hand.count(6));
    hand.remove_all(6);
  }
  return hand;
}

}  // namespace ludo
