// What comes of landing on an opponent, as the tables behind a net's inputs reckon it: by the rules
// and the square, with no position.
#pragma once

#include <cstdint>

#include "rules/squares.hpp"

namespace ludo {

/// What protects a pawn from a hunter.
enum class Cover : std::uint8_t { none, safe, blockade };

constexpr Cover cover_of(const Rules& rules, Progress pawn, bool in_pair) {
  if (in_pair && rules.stacking == Stacking::blockade) return Cover::blockade;
  const bool is_safe =
      (in_pair && rules.stacking == Stacking::protected_pair) || is_safe_for_owner(rules, pawn);
  return is_safe ? Cover::safe : Cover::none;
}

enum class Clash : std::uint8_t { none, caught, backfired, barred };

/// For a hunter that comes from `from`, and lands on a pawn with that cover.
constexpr Clash clash_of(const Rules& rules, Progress from, Cover cover) {
  if (cover == Cover::blockade) return Clash::barred;
  const bool catches_anyway = from == yard && rules.entry_capture == EntryCapture::always;
  if (catches_anyway || cover == Cover::none) return Clash::caught;
  if (rules.on_protected == OnProtected::share) return Clash::none;
  return rules.on_protected == OnProtected::backfire ? Clash::backfired : Clash::barred;
}

}  // namespace ludo
