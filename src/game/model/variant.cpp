#include "game/model/variant.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "base/text/text.hpp"
#include "rules/options.hpp"

namespace ludo {

Variant own_variant(std::string name, const Rules& rules) {
  const Preset* namesake = find_preset(name);
  return {std::move(name), rules, namesake != nullptr && namesake->is_added};
}

const Preset* preset_of(const Variant& variant) {
  return variant.shadows_built_in ? nullptr : find_preset(variant.name);
}

Rules short_game(Rules rules) {
  rules.pawns = std::min(rules.pawns, pawns_in_short_game);
  rules.pawns_out = std::min(rules.pawns_out, rules.pawns);
  if (rules.pawns_to_win >= rules.pawns) rules.pawns_to_win.reset();
  return rules;
}

Rules full_game(Rules rules, const Rules& base) {
  if (rules.pawns != pawns_in_short_game || base.pawns <= pawns_in_short_game) return rules;
  rules.pawns = base.pawns;
  if (!rules.pawns_to_win) rules.pawns_to_win = base.pawns_to_win;
  Rules all_out = rules;
  if (rules.pawns_out == pawns_in_short_game)
    all_out.pawns_out = std::max(rules.pawns_out, base.pawns_out);
  return is_valid(all_out) ? all_out : rules;
}

std::string house_rules_of(const Variant& variant) {
  const Preset* preset = preset_of(variant);
  const Rules base = preset != nullptr ? preset->rules : Rules{};
  std::vector<std::string> changes;
  for (const Option* option : changed_options(base, variant.rules))
    changes.push_back(fmt::format("{}={}", option->name, option_text(variant.rules, *option)));
  return joined(changes, " ");
}

}  // namespace ludo
