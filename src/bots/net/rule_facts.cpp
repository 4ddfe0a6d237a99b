#include "bots/net/rule_facts.hpp"

#include "rules/dice_faces.hpp"
#include "rules/standing.hpp"

namespace ludo {
namespace {

/// Whether a pawn on the ring can be protected, so that `on_protected` matters.
bool has_shelters(const Rules& rules) {
  return rules.stacking == Stacking::protected_pair || !rules.safe_squares.empty() ||
         rules.own_start_safe;
}

}  // namespace

bool can_backfire(const Rules& rules) {
  return has_shelters(rules) && rules.on_protected == OnProtected::backfire;
}

bool must_open_blockades(const Rules& rules) {
  return rules.stacking == Stacking::blockade && rules.open_blockade && !has_two_dice(rules);
}

bool fills_finish_in_order(const Rules& rules) {
  return rules.board == Board::ring40 && !rules.finish_jump;
}

RuleFacts facts_of(const Rules& rules) {
  const int needed = pawns_needed(rules);
  const bool blockades = rules.stacking == Stacking::blockade;
  const bool pairs_protect = rules.stacking == Stacking::protected_pair;
  const bool shelters = has_shelters(rules);
  return std::to_array({
      needed <= 1,
      needed <= 2,
      needed <= 3,
      rules.pawns > needed,
      rules.entry_rolls.size() > 1,
      rules.entry_rolls.size() > 2,
      rules.entry_rolls.size() > 3,
      !rules.entry_rolls.contains(6),
      rules.entry_tries > 1,
      rules.entry_tries > 2,
      !rules.roll_again_on.contains(Bonus::six),
      rules.roll_again_on.contains(Bonus::capture),
      rules.roll_again_on.contains(Bonus::goal),
      rules.third_six == ThirdSix::play,
      rules.stacking == Stacking::none,
      rules.stacking == Stacking::free,
      pairs_protect,
      blockades && rules.blockade_stops_owner,
      rules.max_stack == 2,
      !rules.stack_on_start,
      !rules.safe_squares.empty(),
      rules.safe_squares.size() > 1,
      rules.safe_squares.size() > 2,
      rules.own_start_safe || rules.safe_squares.contains(start_square),
      !rules.star_squares.empty(),
      rules.star_squares.size() > 1,
      shelters && rules.on_protected == OnProtected::forbid,
      can_backfire(rules),
      rules.overshoot == Overshoot::bounce,
      fills_finish_in_order(rules),
      rules.must_enter,
      rules.must_capture,
      rules.third_six == ThirdSix::send_last,
      rules.third_six == ThirdSix::send_foremost,
      rules.save_sixes,
      rules.capture_first,
      rules.capture_bonus >= 10,
      rules.capture_bonus >= 20,
      rules.goal_bonus >= 10,
      rules.goal_bonus >= 20,
      rules.capture_goes_home,
      rules.all_out_bonus,
      must_open_blockades(rules),
      shelters && rules.entry_capture == EntryCapture::when_full,
      shelters && rules.entry_capture == EntryCapture::always,
      rules.must_enter && !rules.clear_start,
      has_two_dice(rules) && rules.roll_again_on.contains(Bonus::any_double),
      has_two_dice(rules) && rules.entry_sum,
  });
}

}  // namespace ludo
