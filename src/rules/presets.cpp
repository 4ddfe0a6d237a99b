#include "rules/presets.hpp"

#include <algorithm>
#include <array>

#include "rules/options.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

constexpr std::array presets{
    Preset{"classic", N_("A six brings a pawn out, and pairs block the way."), {}},
    Preset{"mobile",
           N_("As in phone apps: safe squares and extra rolls."),
           {.roll_again_on = {Bonus::six, Bonus::capture, Bonus::goal},
            .stacking = Stacking::protected_pair,
            .safe_squares = {1, 9}}},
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
    return changed_options(preset.rules, rules).size();
  });
}

std::optional<Rules> preset_rules(std::string_view name) {
  const Preset* preset = find_preset(name);
  return preset != nullptr ? std::optional(preset->rules) : std::nullopt;
}

}  // namespace ludo
