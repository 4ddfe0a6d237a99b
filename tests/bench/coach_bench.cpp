// Whether the coach's figures are honest, and how fast they come.
// Arguments: chances GAMES, skill GAMES, risk POSITIONS or speed GAMES, and then any presets to
// measure alone.
#include <algorithm>
#include <chrono>
#include <cmath>
#include <exception>
#include <map>
#include <string>

#include <fmt/format.h>

#include "base/parallel.hpp"
#include "bench/presets_named.hpp"
#include "bench/sample.hpp"
#include "coach/review.hpp"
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

struct Tenth {
  double stated = 0;
  double won = 0;
  double count = 0;
};

/// Every roll of every game counts, for each colour.
std::string check_chances(const std::string& rules, const std::string& seats, int games) {
  const Setup setup = setup_of(rules, seats);
  const Coach coach(setup.variant.rules);
  std::array<Tenth, 10> tenths;
  Sample luck;
  for (int number = 0; number < games; ++number) {
    const Game game = bot_game(seeded(setup, number));
    const ColourSet won = winners(game.rules(), game.position());
    const ColourList colours = clockwise(game.position().seated());
    double own_luck = 0;
    for (const Play& play : game.plays()) {
      if (play.roll == no_roll) continue;
      const RollWorth worth = coach.weigh(play.before, play.roll);
      own_luck += worth.luck[play.colour()] / static_cast<double>(colours.size());
      for (const Colour colour : colours) {
        Tenth& tenth = tenths[std::min(9, static_cast<int>(10 * worth.before[colour]))];
        tenth = {tenth.stated + worth.before[colour], tenth.won + (won.contains(colour) ? 1 : 0),
                 tenth.count + 1};
      }
    }
    luck.values.push_back(100 * own_luck);
  }
  std::string line = fmt::format("{:21} {}", rules, taken(setup.seats).size());
  for (const Tenth& tenth : tenths)
    line += fmt::format(" {:+5.1f}", 100 * (tenth.won - tenth.stated) / tenth.count);
  return line + fmt::format("  {:+.2f} ± {:.2f}\n", luck.mean(), luck.margin());
}

void check_all_chances(int games, const Presets& presets) {
  std::vector<std::pair<std::string, std::string>> tables;
  for (const Preset& preset : presets) {
    const std::string name(preset.name);
    for (const char* seats : {"hard,hard", "hard,hard,hard", "hard,hard,hard,hard"})
      tables.emplace_back(name, seats);
    tables.emplace_back(name + " teams=true", "hard,hard,hard,hard");
  }
  fmt::print("rules, players, points won above those stated in each tenth, and luck a game\n");
  run_on_threads(count_cores(), tables.size(), [&](std::size_t i) {
    fmt::print("{}", check_chances(tables[i].first, tables[i].second, games));
    std::fflush(stdout);
  });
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
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
      .count();
}

void check_speed(int games, const Presets& presets) {
  fmt::print(
      "rules      expert: 99%, most   hint: median, 99%, most (ms)   review: median, most (s)\n");
  const auto expert = expert_bot().make();
  for (const Preset& preset : presets) {
    const Setup setup = setup_of(preset.name, "medium,medium,medium,medium");
    Sample moves;
    Sample hints;
    Sample reviews;
    for (int number = 0; number < games; ++number) {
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

}  // namespace
}  // namespace ludo::test

int main(int argc, char** argv) {
  using namespace ludo::test;
  try {
    const std::string part = argc > 2 ? argv[1] : "";
    const Presets presets = presets_named({argv + std::min(argc, 3), argv + argc});
    if (part == "chances") {
      check_all_chances(std::stoi(argv[2]), presets);
    } else if (part == "skill") {
      check_skill(std::stoi(argv[2]), presets);
    } else if (part == "risk") {
      check_risk(std::stoi(argv[2]), presets);
    } else if (part == "speed") {
      check_speed(std::stoi(argv[2]), presets);
    } else {
      throw std::invalid_argument(
          "give chances GAMES, skill GAMES, risk POSITIONS or speed GAMES, and then any presets");
    }
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
