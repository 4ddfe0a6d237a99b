#include "rules/conflicts.hpp"

#include <algorithm>
#include <array>

#include "rules/dice_faces.hpp"
#include "rules/squares.hpp"

namespace ludo {
namespace {

bool in_range(const Rules& rules, const Option& option) {
  const Option::Picks picks = option.get(rules);
  return (picks.bits() >> option.words.size()) == 0 &&
         (!picks.empty() || option.arity == Arity::any);
}

}  // namespace

std::optional<Conflict> find_conflict(const Rules& rules) {
  using enum Conflict::Cause;
  struct Check {
    bool fails;
    Conflict::Cause cause;
    std::string_view option;
    std::string_view other;
  };
  const bool off_52 = rules.board != Board::ring52;
  const bool stars = !rules.star_squares.empty();
  const int out = rules.start_out ? rules.pawns_out : 0;
  const auto checks = std::to_array<Check>({
      {rules.pawns_to_win > rules.pawns, more_than_pawns, "pawns_to_win", "pawns"},
      {rules.pawns_out > rules.pawns, more_than_pawns, "pawns_out", "pawns"},
      {(rules.safe_squares.bits() >> (track_of(rules.board).quarter() + 1)) != 0, beyond_quarter,
       "safe_squares", "board"},
      {stars && off_52, needs_board_52, "star_squares", "board"},
      {rules.overshoot == Overshoot::bounce && off_52, needs_board_52, "overshoot", "board"},
      {rules.capture_first && off_52, needs_board_52, "capture_first", "board"},
      {rules.capture_first && stars, needs_no_stars, "capture_first", "star_squares"},
      {rules.capture_goes_home && rules.board == Board::ring40, needs_a_lane, "capture_goes_home",
       "board"},
      {rules.capture_goes_home && stars, needs_no_stars, "capture_goes_home", "star_squares"},
      {rules.entry_capture == EntryCapture::when_full && rules.board != Board::ring68,
       needs_board_68, "entry_capture", "board"},
      {rules.save_sixes && has_two_dice(rules), needs_one_die, "save_sixes", "dice_count"},
      {rules.save_sixes && rules.third_six != ThirdSix::forfeit, needs_forfeit, "save_sixes",
       "third_six"},
      {rules.save_sixes && !rules.roll_again_on.contains(Bonus::six), needs_six_again, "save_sixes",
       "roll_again_on"},
      {out > 1 && rules.stacking == Stacking::none, too_many_on_start, "pawns_out", "stacking"},
      {out > 1 && !rules.stack_on_start, too_many_on_start, "pawns_out", "stack_on_start"},
      {out > rules.max_stack, too_many_on_start, "pawns_out", "max_stack"},
      {out > narrow_square && rules.board == Board::ring68, too_many_on_start, "pawns_out",
       "board"},
  });
  const auto* failed = std::ranges::find_if(checks, &Check::fails);
  if (failed == checks.end()) return std::nullopt;
  return Conflict{failed->cause, find_option(failed->option), find_option(failed->other)};
}

bool is_valid(const Rules& rules) {
  const auto fits = [&](const Option& option) { return in_range(rules, option); };
  return std::ranges::all_of(all_options(), fits) && !find_conflict(rules);
}

}  // namespace ludo
