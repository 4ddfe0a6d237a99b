#include "lab/house_rules.hpp"

#include "rules/options.hpp"
#include "rules/presets.hpp"

namespace ludo {

Rules draw_house_rules(const Rules& like, Seed seed) {
  std::uint64_t draws = 0;
  const auto below = [&](std::size_t count) {
    return static_cast<int>(split_mix(seed, draws++) % count);
  };
  constexpr int quarters = 4;
  constexpr int longest_list = 4;
  const int quarters_changed = 1 + below(quarters);
  while (true) {
    Rules rules = all_presets()[below(all_presets().size())].rules;
    for (const Option& option : all_options()) {
      if (below(quarters) >= quarters_changed) continue;
      Option::Picks picks;
      const int count = option.is_list() ? below(longest_list + 1) : 1;
      for (int i = 0; i < count; ++i) picks.insert(below(option.words.size()));
      option.set(rules, picks);
    }
    rules.board = like.board;
    rules.teams = like.teams;
    rules.play_on = false;
    if (rules.board == Board::ring40) {
      rules.star_squares = {};
      rules.overshoot = Overshoot::forbid;
    }
    if (is_valid(rules)) return rules;
  }
}

}  // namespace ludo
