#pragma once

#include <string>

#include "ludo/rules.hpp"

namespace ludo {

struct Variant {
  std::string name = "classic";  ///< the preset or the file that the rules began as
  Rules rules = {};

  friend bool operator==(const Variant&, const Variant&) = default;
};

inline constexpr int pawns_in_short_game = 2;

/// The same rules with two pawns each.
Rules short_game(Rules rules);
/// The rules of a short game with the pawns of `base` again. Other rules stay as they are.
Rules full_game(Rules rules, const Rules& base);

/// The options that differ from the preset that the variant names, or else from the classic rules,
/// as in "pawns=3 teams=true".
std::string house_rules_of(const Variant& variant);

}  // namespace ludo
