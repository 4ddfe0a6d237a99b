// Whether the coach's winning chances come true, when `hard` plays itself with four pawns.
// Arguments: the games at each table, and then any rules to measure alone; or the games, "random"
// or "family", a seed and a number of sets of house rules.
#include <string>

#include <fmt/format.h>

#include "base/parallel.hpp"
#include "bench/bench_main.hpp"
#include "bench/calibration.hpp"
#include "bench/presets_named.hpp"
#include "coach/coach.hpp"
#include "game/model/variant.hpp"

namespace ludo::test {
namespace {

struct Seating {
  std::string name;
  Rules rules;
  int players;
};

std::vector<Seating> tables_of(const std::vector<Preset>& presets) {
  std::vector<Seating> tables;
  for (const Preset& preset : presets) {
    const std::string name(preset.name);
    Rules in_teams = preset.rules;
    in_teams.teams = true;
    for (int players = 2; players <= 4 && !preset.rules.teams; ++players)
      tables.push_back({name, preset.rules, players});
    tables.push_back({name + " in teams", in_teams, 4});
  }
  return tables;
}

/// A preset with up to three house rules.
Variant family_rules(Random& random) {
  while (true) {
    const Preset& preset = all_presets()[below(random, all_presets().size())];
    const Rules others = random_rules(random);
    Rules rules = preset.rules;
    for (int changes = 1 + below(random, 3); changes > 0; --changes) {
      const Option& option = all_options()[below(random, all_options().size())];
      option.set(rules, option.get(others));
    }
    if (is_valid(rules) && rules != preset.rules) return {std::string(preset.name), rules};
  }
}

std::vector<Seating> random_tables(bool of_families, Seed seed, int sets) {
  Random random(seed);
  std::vector<Seating> tables;
  while (std::ssize(tables) < sets) {
    const Variant variant =
        of_families ? family_rules(random) : Variant{"classic", random_rules(random)};
    const Rules& rules = variant.rules;
    if (rules.pawns != max_pawns) continue;
    tables.push_back({variant.name + " " + house_rules_of(variant), rules,
                      rules.teams ? 4 : 2 + below(random, 3)});
  }
  return tables;
}

void measure(const Seating& table, int games) {
  constexpr Seed seed = 2026;
  const Coach coach(table.rules);
  const Position start = start_position(table.rules, usual_colours(table.players), Colour::red);
  const Evaluator& evaluator = coach.evaluator_of(start);
  Calibration calibration;
  for (int game = 0; game < games; ++game)
    calibration.add_game(evaluator, table.players, Dice(seed).game_seed(game));
  const Calibration::Miss worst = calibration.largest(&Calibration::Miss::without_luck);
  fmt::print("{:+5.1f} ± {:.1f} {:5} {:+6.1f} {:5} {} players, {}\n", worst.without_luck,
             worst.margin, worst.games, calibration.largest(&Calibration::Miss::plain).plain,
             coach.is_rough(start) ? "rough" : "", table.players, table.name);
  std::fflush(stdout);
}

void run_all(const Arguments& arguments) {
  const int games = arguments.number(0, 5000);
  const std::string kind = arguments.text(1);
  const auto tables = kind == "random" || kind == "family"
                          ? random_tables(kind == "family", arguments.number<Seed>(2, 2026),
                                          arguments.number(3, 20))
                          : tables_of(presets_named(arguments.from(1)));
  fmt::print(
      "the worst tenth: points won above those stated, less the luck; its games; and by a plain "
      "count\n");
  run_on_threads(count_cores(), tables.size(), [&](std::size_t i) { measure(tables[i], games); });
}

}  // namespace
}  // namespace ludo::test

int main(int argc, char** argv) {
  return ludo::test::bench_main(argc, argv, ludo::test::run_all);
}
