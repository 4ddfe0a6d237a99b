// Whether the coach's winning chances come true, when `hard` plays itself with four pawns.
// Arguments: the games at each table, and then any rules to measure alone; or the games, "random",
// a seed and a number of sets of house rules.
#include <exception>
#include <string>

#include <fmt/format.h>

#include "base/parallel.hpp"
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

std::vector<Seating> random_tables(Seed seed, int sets) {
  Random random(seed);
  std::vector<Seating> tables;
  while (std::ssize(tables) < sets) {
    const Rules rules = random_rules(random);
    if (rules.pawns != max_pawns) continue;
    tables.push_back({"classic " + house_rules_of({"classic", rules}), rules,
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

}  // namespace
}  // namespace ludo::test

int main(int argc, char** argv) {
  using namespace ludo::test;
  try {
    const int games = argc > 1 ? std::stoi(argv[1]) : 5000;
    const auto tables = argc == 5 && std::string_view(argv[2]) == "random"
                            ? random_tables(std::stoull(argv[3]), std::stoi(argv[4]))
                            : tables_of(presets_named({argv + std::min(argc, 2), argv + argc}));
    fmt::print(
        "the worst tenth: points won above those stated, less the luck; its games; and by a plain "
        "count\n");
    ludo::run_on_threads(ludo::count_cores(), tables.size(),
                         [&](std::size_t i) { measure(tables[i], games); });
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
