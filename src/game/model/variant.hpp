#pragma once

#include <string>

#include "rules/presets.hpp"

namespace ludo {

struct Variant {
  std::string name = "classic";  ///< the preset or the file that the rules began as
  Rules rules = {};
  bool shadows_built_in = false;  ///< a player's own rules that have the name of an added preset

  friend bool operator==(const Variant&, const Variant&) = default;
};

/// Rules that a player named.
Variant own_variant(std::string name, const Rules& rules);
/// The preset that the rules began as, if any.
const Preset* preset_of(const Variant& variant);

inline constexpr int pawns_in_short_game = 2;

/// The same rules with two pawns each.
Rules short_game(Rules rules);
/// The rules of a short game with the pawns of `base` again. Other rules stay as they are.
Rules full_game(Rules rules, const Rules& base);

/// The options that differ from the preset that the variant names, or else from the classic rules,
/// as in "pawns=3 teams=true".
std::string house_rules_of(const Variant& variant);

}  // namespace ludo
