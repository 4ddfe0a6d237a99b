#include "game/model/variant.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "base/text/text.hpp"
#include "rules/options.hpp"

namespace ludo {

Rules short_game(Rules rules) {
  rules.pawns = std::min(rules.pawns, pawns_in_short_game);
  if (rules.pawns_to_win >= rules.pawns) rules.pawns_to_win.reset();
  return rules;
}

Rules full_game(Rules rules, const Rules& base) {
  if (rules.pawns != pawns_in_short_game || base.pawns <= pawns_in_short_game) return rules;
  rules.pawns = base.pawns;
  if (!rules.pawns_to_win) rules.pawns_to_win = base.pawns_to_win;
  return rules;
}

std::string house_rules_of(const Variant& variant) {
  const Rules base = preset_rules(variant.name).value_or(Rules{});
  std::vector<std::string> changes;
  for (const Option* option : changed_options(base, variant.rules))
    changes.push_back(fmt::format("{}={}", option->name, option_text(variant.rules, *option)));
  return joined(changes, " ");
}

}  // namespace ludo
