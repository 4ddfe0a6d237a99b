#include "rules/presets.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "rules/options.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

constexpr Rules mobile_rules{.roll_again_on = {Bonus::six, Bonus::capture, Bonus::goal},
                             .stacking = Stacking::protected_pair,
                             .safe_squares = {1, 9}};

constexpr Rules indian_rules() {
  Rules rules = mobile_rules;
  rules.capture_first = true;
  rules.save_sixes = true;
  return rules;
}

constexpr Rules quick_rules() {
  Rules rules = mobile_rules;
  rules.capture_first = true;
  rules.start_out = true;
  rules.pawns_out = 2;
  rules.pawns_to_win = 1;
  return rules;
}

constexpr Rules board_68_rules{.board = Board::ring68,
                               .entry_rolls = {5},
                               .blockade_stops_owner = true,
                               .safe_squares = {1, 8, 13},
                               .must_enter = true,
                               .capture_bonus = 20,
                               .goal_bonus = 10,
                               .all_out_bonus = true,
                               .clear_start = false};

constexpr Rules parchis_rules() {
  Rules rules = board_68_rules;
  rules.third_six = ThirdSix::send_last;
  rules.entry_capture = EntryCapture::when_full;
  rules.open_blockade = true;
  return rules;
}

constexpr Rules parcheesi_rules() {
  Rules rules = board_68_rules;
  rules.dice_count = 2;
  rules.entry_sum = true;
  rules.roll_again_on = {Bonus::any_double};
  rules.third_six = ThirdSix::send_foremost;
  rules.on_protected = OnProtected::forbid;
  rules.entry_capture = EntryCapture::always;
  return rules;
}

constexpr std::array presets{
    Preset{"classic", N_("A six brings a pawn out, and pairs block the way."), {}},
    Preset{"mobile", N_("As in phone apps: safe squares and extra rolls."), mobile_rules},
    Preset{"kids",
           N_("A short game: two pawns each, one already out."),
           {.pawns = 2, .start_out = true, .entry_rolls = {1, 6}}},
    Preset{"brazilian",
           N_("A one or a six comes out; high rolls bounce back."),
           {.entry_rolls = {1, 6}, .third_six = ThirdSix::play, .overshoot = Overshoot::bounce}},
    Preset{"italian",
           N_("Small board, where a pair stops even its owner."),
           {.board = Board::ring40,
            .first_player = FirstPlayer::random,
            .third_six = ThirdSix::play,
            .max_stack = 2,
            .blockade_stops_owner = true,
            .stack_on_start = false}},
    Preset{"german",
           N_("Small board, no pairs, and a six must come out."),
           {.board = Board::ring40,
            .start_out = true,
            .third_six = ThirdSix::play,
            .stacking = Stacking::none,
            .must_enter = true}},
    Preset{"danish",
           N_("Stars jump ahead, and a safe pawn sends you back."),
           {.entry_tries = 3,
            .third_six = ThirdSix::play,
            .stacking = Stacking::protected_pair,
            .safe_squares = {9},
            .own_start_safe = true,
            .star_squares = {5, 12},
            .on_protected = OnProtected::backfire,
            .overshoot = Overshoot::bounce}},
    Preset{"indian", N_("Catch before you go home, and save up your sixes."), indian_rules(), true},
    Preset{"quick", N_("Catch one pawn, bring one home, and you win."), quick_rules(), true},
    Preset{"parchis", N_("Spain's 68 squares: 20 for a catch, 10 for home."), parchis_rules(),
           true},
    Preset{"parcheesi", N_("America's two dice, with blockades and doubles."), parcheesi_rules(),
           true},
    Preset{"nigerian",
           N_("Two dice, and a catch takes you straight home."),
           {.third_six = ThirdSix::play,
            .stacking = Stacking::free,
            .own_start_safe = true,
            .capture_goes_home = true,
            .dice_count = 2},
           true},
};

}  // namespace

std::span<const Preset> all_presets() {
  return presets;
}

const Preset* find_preset(std::string_view name) {
  for (const Preset& preset : presets) {
    if (same_word(preset.name, name)) return &preset;
  }
  return nullptr;
}

const Preset& nearest_preset(const Rules& rules) {
  return *std::ranges::min_element(presets, {}, [&](const Preset& preset) {
    return std::pair(preset.rules.dice_count != rules.dice_count,
                     changed_options(preset.rules, rules).size());
  });
}

std::optional<Rules> preset_rules(std::string_view name) {
  const Preset* preset = find_preset(name);
  return preset != nullptr ? std::optional(preset->rules) : std::nullopt;
}

}  // namespace ludo
