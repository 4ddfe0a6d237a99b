// `hard` against `medium` under random house rules, with the nearest built-in net.
// Arguments: the seed, the number of sets of rules, and the games under each.
#include <string>

#include <fmt/format.h>

#include "bench/bench_main.hpp"
#include "lab/arena.hpp"
#include "lab/arena_report.hpp"
#include "rules/standing.hpp"
#include "support/positions.hpp"

namespace ludo::test {
namespace {

ArenaPlan random_plan(Random& random, std::uint64_t games) {
  ArenaPlan plan{.setup = {.variant = {.rules = random_rules(random)}, .seed = random()},
                 .games = games,
                 .threads = 2};
  const Rules& rules = plan.setup.variant.rules;
  const ColourList colours = clockwise(random_seats(random, rules));
  for (const Colour colour : colours) {
    const bool is_hard = same_side(rules, colour, colours.front());
    plan.setup.seats[colour] = {Seat::Kind::bot, is_hard ? "hard" : "medium"};
  }
  return plan;
}

void compare(Seed seed, int sets, std::uint64_t games) {
  Random random(seed);
  fmt::print("seats  hard (95% interval)  each medium  draws  house rules\n");
  for (int set = 0; set < sets; ++set) {
    const ArenaPlan plan = random_plan(random, games);
    Roster roster;
    const Standings standings = run_arena(plan, roster, [](std::uint64_t) { return true; }).value();
    const auto seats = standings.entrants.size();
    const std::uint64_t wins = standings.entrants.front().wins;
    const Share hard = share_of(wins, games);
    const auto other_sides = static_cast<double>(plan.setup.variant.rules.teams ? 1 : seats - 1);
    const double medium = share_of(games - standings.draws - wins, games).value / other_sides;
    fmt::print("{:5}  {:5.1f} ({:4.1f} to {:4.1f})  {:11.1f}  {:5}  {}\n", seats, 100 * hard.value,
               100 * hard.low, 100 * hard.high, 100 * medium, standings.draws,
               house_rules_of(plan.setup.variant));
  }
}

void run_all(const Arguments& arguments) {
  compare(arguments.number<Seed>(0, 2026), arguments.number(1, 20), arguments.number(2, 10'000));
}

}  // namespace
}  // namespace ludo::test

int main(int argc, char** argv) {
  return ludo::test::bench_main(argc, argv, ludo::test::run_all);
}
