// How well a net's winning chances come true when it plays itself, as `hard` does.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>
#include <vector>

#include "base/dice.hpp"
#include "bots/net/evaluator.hpp"
#include "rules/standing.hpp"

namespace ludo::test {

/// Every colour's chance before every roll, sorted into tenths of the range. Each roll's luck
/// averages zero whatever the net's faults, so a result less the luck that led to it has the same
/// mean as the result, and a small part of its noise.
class Calibration {
public:
  /// In points, by which more was won than stated.
  struct Miss {
    double plain = 0;
    double without_luck = 0;
    double margin = 0;  ///< half of the second one's 95% interval
    int games = 0;
  };

  void add_game(const Evaluator& evaluator, int players, Seed seed) {
    const ColourList colours = clockwise(usual_colours(players));
    const Rules& rules = evaluator.rules();
    DiceStream dice{Dice(seed)};
    Evaluation now{start_position(rules, usual_colours(players), colours[seed % players])};
    std::vector<std::pair<Chances, Chances>> rolls;
    while (!now.settled && rolls.size() < most_rolls) {
      const Replies replies = evaluator.replies(now.position);
      now = replies.to(next_roll(rules.dice_count, dice));
      rolls.emplace_back(replies.mean(), now.chances);
    }
    // A draw is nobody's win and nobody's loss, so it ends with the chances that were left.
    std::array<Sums, tenths> game;
    for (const Colour colour : colours) {
      const double won = share(now.chances[colour]);
      double luck = 0;
      for (const auto& [before, after] : rolls | std::views::reverse) {
        const double stated = share(before[colour]);
        luck += share(after[colour]) - stated;
        Sums& sums = game[std::min(tenths - 1, static_cast<int>(tenths * stated))];
        sums = {sums.count + 1, sums.plain + won - stated, sums.without_luck + won - luck - stated};
      }
    }
    games_.push_back(game);
  }

  Miss miss_in(int tenth) const {
    Sums all;
    Miss miss;
    for (const auto& game : games_) {
      const Sums& sums = game[tenth];
      all = {all.count + sums.count, all.plain + sums.plain, all.without_luck + sums.without_luck};
      miss.games += sums.count > 0 ? 1 : 0;
    }
    if (miss.games == 0) return miss;
    const double mean = all.without_luck / all.count;
    double squares = 0;
    for (const auto& game : games_)
      squares += std::pow(game[tenth].without_luck - (mean * game[tenth].count), 2);
    return {100 * all.plain / all.count, 100 * mean, 196 * std::sqrt(squares) / all.count,
            miss.games};
  }

  Miss largest(double Miss::* measure) const {
    Miss worst;
    for (int tenth = 0; tenth < tenths; ++tenth) {
      if (std::abs(miss_in(tenth).*measure) > std::abs(worst.*measure)) worst = miss_in(tenth);
    }
    return worst;
  }

  static constexpr int tenths = 10;

private:
  struct Sums {
    double count = 0;
    double plain = 0;
    double without_luck = 0;
  };

  static double share(Probability chance) { return static_cast<double>(chance) / probability_one; }

  std::vector<std::array<Sums, tenths>> games_;
};

}  // namespace ludo::test
