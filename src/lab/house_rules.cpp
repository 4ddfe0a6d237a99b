#include "lab/house_rules.hpp"

#include <array>

#include "rules/conflicts.hpp"
#include "rules/dice_faces.hpp"
#include "rules/presets.hpp"

namespace ludo {
namespace {

/// To draw again would favour the rules with few changes, so one side of a conflict gives way.
void settle_conflicts(Rules& rules) {
  while (const auto conflict = find_conflict(rules)) {
    const bool stars_give_way = conflict->cause == Conflict::Cause::needs_no_stars;
    const Option& option = *(stars_give_way ? conflict->other : conflict->option);
    option.set(rules, option.get(Rules{}));
  }
}

/// `below(count)` draws a number under that count.
template <typename Below>
Rules draw_base(const Rules& like, bool for_spares, const Below& below) {
  Rules rules = all_presets()[below(all_presets().size())].rules;
  // Most who play on board 68, or with a catch before home, begin with a preset that has it.
  if (like.capture_first && below(2) == 0) rules = *preset_rules("indian");
  // A pawn that bounces always has a move, so a blockade of spare pawns lasts longest there.
  if (for_spares && spare_pawns_of(like) > 1 && !like.capture_first && below(4) == 0)
    rules = *preset_rules(below(2) == 0 ? "brazilian" : "classic");
  if (like.board == Board::ring68 && below(2) == 0)
    rules = *preset_rules(has_two_dice(like) ? "parcheesi" : "parchis");
  if (has_two_dice(like) && below(2) == 0) rules.roll_again_on.insert(Bonus::any_double);
  return rules;
}

/// Spare pawns change the game most where they can hold a blockade, so those rules come often.
template <typename Below>
void draw_spares(Rules& rules, const Below& below) {
  if (spare_pawns_of(rules) <= 0) {
    rules.pawns = max_pawns;
    rules.pawns_to_win = std::array{1, 2, 2, 3}[below(4)];
  }
  if (below(3) == 0) rules.stacking = Stacking::blockade;
}

void take_fixed_options(Rules& rules, const Rules& like, NetScope scope) {
  if (scope == NetScope::duel) {
    rules.pawns = 2;
    rules.pawns_to_win = like.pawns_to_win;
  }
  rules.capture_first = like.capture_first;
  rules.board = like.board;
  rules.dice_count = like.dice_count;
  if (!has_two_dice(rules)) rules.roll_again_on.erase(Bonus::any_double);
  rules.teams = like.teams;
  rules.play_on = false;
}

}  // namespace

Rules draw_house_rules(const Rules& like, NetScope scope, Seed seed) {
  std::uint64_t draws = 0;
  const auto below = [&](std::size_t count) {
    return static_cast<int>(split_mix(seed, draws++) % count);
  };
  constexpr int sixteenths = 16;
  constexpr int longest_list = 4;
  // The wildest rules are the hardest to learn, so half of all have every option drawn.
  // A family changes only a few.
  constexpr std::array shares_changed{1, 3, 8, sixteenths, sixteenths, sixteenths};
  const int share_changed = shares_changed[below(shares_changed.size())];
  // Most families have none of the added options, so a third of the rules leave them alone.
  const bool with_added =
      scope != NetScope::all_round_1 &&
      (below(3) > 0 || like.board == Board::ring68 || has_two_dice(like) || like.capture_first);
  const bool for_spares = is_for_spares({.rules = like, .scope = scope});
  while (true) {
    Rules rules = draw_base(like, for_spares, below);
    for (const Option& option : all_options()) {
      if (below(sixteenths) >= share_changed || (option.is_added && !with_added)) continue;
      Option::Picks picks;
      const int count = option.is_list() ? below(longest_list + 1) : 1;
      for (int i = 0; i < count; ++i) picks.insert(below(option.words.size()));
      option.set(rules, picks);
    }
    if (!with_added && rules.third_six > ThirdSix::play) rules.third_six = ThirdSix::forfeit;
    if (for_spares) draw_spares(rules, below);
    take_fixed_options(rules, like, scope);
    settle_conflicts(rules);
    if (is_valid(rules) && (with_added || !needs_version_2(rules))) return rules;
  }
}

}  // namespace ludo
