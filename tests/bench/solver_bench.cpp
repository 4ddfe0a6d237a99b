// `hard` and the coach against perfect play, for two players with one die and two pawns each.
// Arguments: a seed and a number of random sets of rules; or else rules, such as "classic pawns=2".
// A set takes up to a few minutes and 5 GB.
#include <stdexcept>
#include <string>

#include <fmt/format.h>

#include "base/dice.hpp"
#include "base/parallel.hpp"
#include "bench/bench_main.hpp"
#include "bench/presets_named.hpp"
#include "bench/sample.hpp"
#include "bench/solver.hpp"
#include "bots/built_in.hpp"
#include "coach/coach.hpp"
#include "game/model/variant.hpp"

namespace ludo::test {
namespace {

struct Duel {
  Rules rules;
  Solver solver{rules};
  Random random{2026};
  std::vector<Choice> choices = {};  ///< of both sides, in the games so far

  /// The most that a move leaves its colour, if the rest of the hand is played perfectly.
  double chance_after(const Position& position, const Move& move) const {
    double best = 0;
    for (const Position& end : ends_of_hand(rules, position, {&move, 1}))
      best = std::max(best, solver.chance(end, *position.turn()));
    return best;
  }

  /// What Red gives away in one game against a perfect Yellow. The two take turns to begin, so Red
  /// wins a half less the mean of this, which has none of the noise of counting wins.
  double loss_in_game(Bot& red, Colour first) {
    double loss = 0;
    Position position = start_position(rules, usual_colours(2), first);
    for (std::size_t plays = 0; position.turn() && plays < most_rolls; ++plays) {
      const Roll roll = random_roll(rules, position, random);
      const Choice choice{rules, position, roll, legal_moves(rules, position, roll)};
      if (choice.moves.empty()) {
        position = after_pass(rules, position, roll).next;
        continue;
      }
      const auto chance = [&](const Move& move) { return chance_after(position, move); };
      const Move best = std::ranges::max(choice.moves, {}, chance);
      const bool asks = is_choice(rules, position, choice.moves);
      const Move move = asks && position.turn() == Colour::red ? red.choose(choice) : best;
      loss += chance(best) - chance(move);
      if (asks) choices.push_back(choice);
      position = after_move(rules, position, move).next;
    }
    return loss;
  }
};

void measure(const Rules& rules) {
  constexpr int games = 1000;
  constexpr std::size_t positions = 1000;
  if (!is_duel(rules, 2) || rules.teams)
    throw std::invalid_argument("the solver needs one die, two pawns and no teams");
  Duel duel{rules};
  const auto hard = hard_bot().make();
  Sample wins;
  for (int game = 0; game < games; ++game) {
    const Colour first = game % 2 == 0 ? Colour::red : Colour::yellow;
    wins.values.push_back(50 - (100 * duel.loss_in_game(*hard, first)));
  }

  const Coach coach(rules);
  Sample errors;
  Sample losses;
  for (std::size_t i = 0; i < positions; ++i) {
    const Choice& choice = duel.choices[i * duel.choices.size() / positions];
    const Hint hint = coach.hint(choice.position, choice.roll);
    double best = 0;
    for (const Advice& advice : hint.moves) {
      const double exact = duel.chance_after(choice.position, advice.move);
      errors.values.push_back(100 * std::abs(advice.win - exact));
      best = std::max(best, exact);
    }
    losses.values.push_back(100 * (best - duel.chance_after(choice.position, hint.moves[0].move)));
  }
  const double choices_in_game = static_cast<double>(duel.choices.size()) / (2 * games);
  fmt::print("{:5.2f} ± {:.2f} {:7.2f} {:10.2f} {:5.1f}  classic {}\n", wins.mean(), wins.margin(),
             50 - (losses.mean() * choices_in_game), errors.mean(), errors.quantile(0.99),
             house_rules_of({"classic", rules}));
  std::fflush(stdout);
}

std::vector<Rules> sets_named(const Arguments& arguments) {
  std::vector<Rules> sets;
  if (!parse_int(arguments.text(0, "0"))) {
    for (const Preset& preset : presets_named(arguments.words)) sets.push_back(preset.rules);
    return sets;
  }
  Random random(arguments.number<Seed>(0, 2026));
  const std::size_t count = arguments.number(1, 20);
  while (sets.size() < count) {
    const Rules rules = random_rules(random);
    if (is_duel(rules, 2) && !rules.teams) sets.push_back(rules);
  }
  return sets;
}

void run_all(const Arguments& arguments) {
  const std::vector<Rules> sets = sets_named(arguments);
  fmt::print("hard wins    expert  hints off: mean, 99%\n");
  run_on_threads(count_cores(), sets.size(), [&](std::size_t i) { measure(sets[i]); });
}

}  // namespace
}  // namespace ludo::test

int main(int argc, char** argv) {
  return ludo::test::bench_main(argc, argv, ludo::test::run_all);
}
