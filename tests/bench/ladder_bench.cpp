// Each step of the ladder from `snail` to `hard`, and each bot's taste. It ends with status 1 if a
// figure is out of bounds. Arguments: the seed, the sets of random rules, the games in a match
// under a preset, and any presets to measure alone.
#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "bench/bench_main.hpp"
#include "bench/presets_named.hpp"
#include "bots/built_in.hpp"
#include "game/model/variant.hpp"
#include "rules/presets.hpp"
#include "support/duels.hpp"
#include "support/positions.hpp"

namespace ludo::test {
namespace {

struct Bounds {
  double least;
  double most;
};

constexpr Bounds preset_step{54, 72};
constexpr Bounds any_step{49, 100};
constexpr Bounds no_stronger{0, 50};
constexpr Bounds unbounded{0, 100};
/// Rules under which `hard` beats `random` less often leave too little room for five steps.
constexpr double least_skill = 75;

std::span<const std::string_view> five_bots() {
  return ladder_names().first(5);
}

class LadderBench {
public:
  LadderBench(Seed seed, int games, std::vector<Preset> presets)
      : seed_(seed), games_(games), presets_(std::move(presets)) {}

  void measure_presets() {
    print_heading();
    for (const Preset& preset : presets_)
      print_steps(preset.rules, preset.name, games_, no_stronger, preset_step);
    std::vector<std::string> variants;
    for (const Preset& preset : presets_) {
      if (preset.rules.pawns > 2) variants.push_back(fmt::format("{} pawns=2", preset.name));
      if (preset.name == "german") variants.emplace_back("german finish_jump=false");
    }
    for (const std::string& variant : variants)
      print_steps(rules_of(variant), variant, fewer_games(), no_stronger, any_step);
  }

  void measure_random_rules(int sets) {
    print_heading();
    Random random(seed_);
    while (sets > 0) {
      const Rules rules = random_rules(random);
      if (rules.pawns == 1 || match(rules, "hard", "random", fewer_games()).percent() < least_skill)
        continue;
      print_steps(rules, house_rules_of({.rules = rules}), fewer_games(), unbounded, any_step);
      --sets;
    }
  }

  void measure_tastes() const {
    fmt::print("\nHow often each bot follows its taste when it can, and how often hard would\n");
    for (const std::string_view name : five_bots()) fmt::print("{:>8}", name);
    fmt::print("  snail's catches\n");
    for (const Preset& preset : presets_) {
      for (const std::string_view name : five_bots()) {
        fmt::print("{:5.0f}/{:2.0f}", taste_percent(preset.rules, name, taste_of(name)),
                   taste_percent(preset.rules, "hard", taste_of(name)));
      }
      fmt::print("{:17.0f}  {}\n", taste_percent(preset.rules, "snail", taste_of("fox")),
                 preset.name);
    }
  }

  int misses() const { return misses_; }

private:
  static void print_heading() {
    fmt::print(
        "\nWins in percent: hard and snail against random, then each against the one below\n");
    fmt::print("{:>6} {:>6} ", "hard", "snail");
    for (const std::string_view name : ladder_names().subspan(1, 5)) fmt::print("{:>6} ", name);
    fmt::print(" draws\n");
  }

  /// Under house rules `hard` may search, which is far slower.
  int fewer_games() const { return std::max(games_ / 5, 1); }

  DuelResult match(const Rules& rules, std::string_view name, std::string_view rival,
                   int games) const {
    return duel(rules, *find_bot(name)->make(), *find_bot(rival)->make(), games, seed_);
  }

  double taste_percent(const Rules& rules, std::string_view name, Taste taste) const {
    const auto bot = find_bot(name)->make();
    TasteCounter counter(*bot, taste);
    duel(rules, counter, *hard_bot().make(), std::max(games_ / 10, 1), seed_);
    return counter.percent();
  }

  void print_steps(const Rules& rules, std::string_view title, int games, Bounds snail,
                   Bounds step) {
    int draws = 0;
    const auto print_match = [&](std::string_view name, std::string_view rival, Bounds bounds) {
      const DuelResult result = match(rules, name, rival, games);
      const bool fits = result.percent() >= bounds.least && result.percent() <= bounds.most;
      misses_ += fits ? 0 : 1;
      draws += result.draws;
      fmt::print("{:6.1f}{}", result.percent(), fits ? ' ' : '!');
    };
    print_match("hard", "random", unbounded);
    print_match("snail", "random", snail);
    for (std::size_t i = 0; i < five_bots().size(); ++i)
      print_match(ladder_names()[i + 1], ladder_names()[i], step);
    fmt::print("{:6}  {}\n", draws, title);
    std::fflush(stdout);
  }

  Seed seed_;
  int games_;
  std::vector<Preset> presets_;
  int misses_ = 0;
};

void run_all(const Arguments& arguments) {
  LadderBench bench(arguments.number<Seed>(0, 2026), arguments.number(2, 10'000),
                    presets_named(arguments.from(3)));
  bench.measure_presets();
  bench.measure_random_rules(arguments.number(1, 20));
  bench.measure_tastes();
  fmt::print("\n{} out of bounds, marked with !\n", bench.misses());
  if (bench.misses() > 0) throw std::runtime_error("the ladder is out of bounds");
}

}  // namespace
}  // namespace ludo::test

int main(int argc, char** argv) {
  return ludo::test::bench_main(argc, argv, ludo::test::run_all);
}
