// Whether the coach's words and figures are honest, and how fast they come.
// Arguments: reasons GAMES, skill GAMES, likeness GAMES, risk POSITIONS or speed GAMES, and then
// any rules to measure alone.
#include <algorithm>
#include <cmath>
#include <map>
#include <stdexcept>
#include <string>

#include <fmt/format.h>

#include "base/parallel.hpp"
#include "bench/bench_main.hpp"
#include "bench/presets_named.hpp"
#include "bench/sample.hpp"
#include "bots/ladder.hpp"
#include "coach/review.hpp"
#include "coach/why.hpp"
#include "rules/hand_ends.hpp"
#include "rules/presets.hpp"
#include "support/bot_games.hpp"
#include "support/games.hpp"
#include "support/hunts.hpp"

namespace ludo::test {
namespace {

constexpr Seed bench_seed = 2026;

Setup seeded(Setup setup, int game) {
  setup.seed = Dice(bench_seed).game_seed(game);
  return setup;
}

using Presets = std::vector<Preset>;

bool has_merit_of_its_own(const Hint& hint) {
  const Advice& best = hint.moves.front();
  return !best.edges.empty() || std::ranges::any_of(best.reasons, [&](const Reason& reason) {
    return !reason.is_drawback() && !reason.is_stopgap() &&
           std::ranges::count(hint.runner_up()->reasons, reason.kind, &Reason::kind) == 0;
  });
}

/// Whether the best move has a merit of its own, as 100 or 0.
struct Merits {
  Sample of_clear_leads;
  Sample of_others;

  /// Prints each clear lead that has none, and every tenth of the others to be read.
  void add(const Coach& coach, const Play& play, std::string_view rules) {
    const Hint hint = coach.hint(play.before, play.roll);
    if (hint.runner_up() == nullptr) return;
    const bool is_clear = hint.runner_up()->loss >= least_mistake;
    const bool has_merit = has_merit_of_its_own(hint);
    (is_clear ? of_clear_leads : of_others).values.push_back(has_merit ? 100 : 0);
    if (!is_clear || (has_merit && of_clear_leads.values.size() % 10 != 0)) return;
    fmt::print("{}{}: {}, roll {}\n", has_merit ? "" : "NO MERIT ", rules, to_string(play.before),
               roll_text(play.roll));
    for (const Advice* advice : {&hint.moves.front(), hint.runner_up()}) {
      fmt::print("  {} to {}, {:.1f}: {}\n", advice->move.from, advice->move.to, 100 * advice->win,
                 why_text(*advice, {{"Red", "Green", "Yellow", "Blue"}}));
    }
  }
};

void check_reasons(int games, const Presets& presets) {
  constexpr std::array tables{"owl,owl", "owl,owl,owl", "owl,owl,owl,owl"};
  Merits merits;
  for (int number = 0; number < games; ++number) {
    const Preset& preset = presets[number % presets.size()];
    const char* seats = tables[preset.rules.teams ? 2 : number / presets.size() % tables.size()];
    const Game game = bot_game(seeded(setup_of(preset.name, seats), number));
    const Coach coach(game.rules());
    for (std::size_t index = number % 3; index < game.plays().size(); index += 3) {
      const Play& play = game.plays()[index];
      const MoveList moves = legal_moves(game.rules(), play.before, play.roll);
      if (!is_choice(game.rules(), play.before, moves)) continue;
      // The full search is slow, so of the choices that seem close only some are asked about.
      const auto glance = search(coach.evaluator_of(play.before), play.before, moves, 0).moves;
      if (index % 30 < 3 || share_of(loss_of(glance, play.colour(), glance[1].move)) >= 0.01)
        merits.add(coach, play, preset.name);
    }
  }
  fmt::print("a merit that the runner-up lacks: {:.1f}% of {} clear leads, {:.1f}% of {} others\n",
             merits.of_clear_leads.mean(), merits.of_clear_leads.values.size(),
             merits.of_others.mean(), merits.of_others.values.size());
}

/// Whom each of the ladder's bots is said to play like, by ten games against `owl`.
void check_likeness(int games, const Presets& presets) {
  constexpr int games_in_verdict = 10;
  const auto bots = ladder_names().first(animal_count + 1);
  for (const std::string_view bot : bots) {
    std::map<std::string_view, int> verdicts;
    SkillTally tally;
    for (int number = 0; number < games; ++number) {
      const Preset& preset = presets[number / games_in_verdict % presets.size()];
      const Setup setup = setup_of(preset.name, fmt::format("{},owl", bot));
      tally.add(quick_skill(bot_game(seeded(setup, number)), Colour::red));
      if ((number + 1) % games_in_verdict == 0) ++verdicts[std::exchange(tally, {}).nearest_bot()];
    }
    fmt::print("{:6}", bot);
    for (const std::string_view other : bots) fmt::print("  {} {:3}", other, verdicts[other]);
    fmt::print("\n");
  }
}

Reviewer reviewed(const Game& game) {
  Reviewer reviewer(game);
  while (!reviewer.is_done()) reviewer.step();
  return reviewer;
}

void check_skill(int games, const Presets& presets) {
  struct Ratings {
    Sample full, quick, lost, blunders;
  };
  std::map<std::string, Ratings> bots;
  for (int number = 0; number < games; ++number) {
    const std::string rules(presets[number % presets.size()].name);
    const Game game = bot_game(seeded(setup_of(rules, "random,easy,medium,hard"), number));
    const Reviewer reviewer = reviewed(game);
    for (const PlayerReview& player : reviewer.review().players) {
      const auto quick = quick_skill(game, player.colour).rating();
      if (!player.skill.rating() || !quick) continue;
      Ratings& ratings = bots[player.seat.name];
      ratings.full.values.push_back(*player.skill.rating());
      ratings.quick.values.push_back(std::abs(*quick - *player.skill.rating()));
      ratings.lost.values.push_back(100 * player.skill.lost_per_choice());
      double& blunders = ratings.blunders.values.emplace_back();
      for (std::size_t play = 0; play < reviewer.total(); ++play) {
        const bool own = game.plays()[play].colour() == player.colour;
        blunders += own && reviewer.review().losses[play] >= least_blunder ? 1 : 0;
      }
    }
  }
  fmt::print("bot     skill (9 games in 10)   average loss  blunders  statistics differ by\n");
  for (auto& [name, ratings] : bots) {
    fmt::print("{:7} {:5.1f} ({:3.0f} to {:3.0f})    {:13.2f} {:9.1f}  {:.1f}\n", name,
               ratings.full.mean(), ratings.full.quantile(0.05), ratings.full.quantile(0.95),
               ratings.lost.mean(), ratings.blunders.mean(), ratings.quick.mean());
  }
}

void check_risk(int positions, const Presets& presets) {
  constexpr int trials = 20'000;
  Random random(bench_seed);
  fmt::print("players, and points caught above those stated: mean, mean size, largest\n");
  for (const int players : {2, 3, 4}) {
    // With two dice, several hunters in a row meet too many positions to look ahead in each.
    Presets usable = presets;
    std::erase_if(usable,
                  [&](const Preset& each) { return has_two_dice(each.rules) && players > 2; });
    if (usable.empty()) break;
    Sample errors;
    Sample sizes;
    while (std::ssize(errors.values) < positions) {
      const Rules& rules = usable[below(random, usable.size())].rules;
      const Position position = random_position_to_roll(rules, usual_colours(players), random);
      const ColourList colours = clockwise(position.seated());
      const auto turn = std::ranges::find(colours, *position.turn()) - colours.begin();
      const Colour owner = colours[(turn + players - 1) % players];
      const auto places = Risks(rules, position, owner).in_reach();
      if (places.empty()) continue;
      const auto& [pawn, risk] = places[below(random, places.size())];
      const double caught = Hunters(rules, {owner, pawn}).share_caught(position, trials, random);
      errors.values.push_back(100 * (caught - risk.chance));
      sizes.values.push_back(std::abs(errors.values.back()));
    }
    fmt::print("{}  {:+.2f}  {:.2f}  {:.1f}\n", players, errors.mean(), sizes.mean(),
               sizes.quantile(1));
  }
}

template <typename Work>
double milliseconds_for(const Work& work) {
  const auto start = Stopwatch::now();
  work();
  return milliseconds_since(start);
}

void check_speed(int games, const Presets& presets) {
  fmt::print(
      "rules      expert: 99%, most   hint: median, 99%, most (ms)   review: median, most (s)\n");
  const auto expert = expert_bot().make();
  for (const Preset& preset : presets) {
    Sample moves;
    Sample hints;
    Sample reviews;
    for (int number = 0; number < games; ++number) {
      // A duel has a search of its own.
      const bool as_duel = is_duel(preset.rules, 2) && number % 2 == 0;
      const Setup setup =
          setup_of(preset.name, as_duel ? "medium,medium" : "medium,medium,medium,medium");
      const Game game = bot_game(seeded(setup, number));
      reviews.values.push_back(milliseconds_for([&] { reviewed(game); }) / 1000);
      for (const Play& play : game.plays()) {
        if (play.colour() != Colour::red || !is_own_choice(game, play, game.seat(Colour::red)))
          continue;
        const Choice choice{preset.rules, play.before, play.roll,
                            legal_moves(preset.rules, play.before, play.roll)};
        moves.values.push_back(milliseconds_for([&] { expert->choose(choice); }));
        hints.values.push_back(
            milliseconds_for([&] { Coach(preset.rules).hint(play.before, play.roll); }));
      }
    }
    fmt::print("{:10} {:11.0f} {:5.0f} {:14.0f} {:4.0f} {:5.0f} {:21.1f} {:5.1f}\n", preset.name,
               moves.quantile(0.99), moves.quantile(1), hints.quantile(0.5), hints.quantile(0.99),
               hints.quantile(1), reviews.quantile(0.5), reviews.quantile(1));
  }
}

void run_all(const Arguments& arguments) {
  const std::map<std::string, void (*)(int, const Presets&)> parts{{"reasons", check_reasons},
                                                                   {"likeness", check_likeness},
                                                                   {"skill", check_skill},
                                                                   {"risk", check_risk},
                                                                   {"speed", check_speed}};
  const auto part = parts.find(arguments.text(0));
  const int count = arguments.number(1, 0);
  if (part == parts.end() || count == 0) {
    throw std::invalid_argument(
        "give reasons, skill, likeness, risk or speed, a count, and then any rules");
  }
  part->second(count, presets_named(arguments.from(2)));
}

}  // namespace
}  // namespace ludo::test

int main(int argc, char** argv) {
  return ludo::test::bench_main(argc, argv, ludo::test::run_all);
}
