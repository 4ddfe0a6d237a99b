// The risk of a pawn found the slow way, by playing its opponents' turns with dice.
#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <unordered_map>
#include <utility>

#include "coach/risk.hpp"
#include "rules/hand_ends.hpp"
#include "rules/squares.hpp"
#include "rules/standing.hpp"
#include "rules/threats.hpp"
#include "support/positions.hpp"

namespace ludo::test {

/// A position after some random play, with the game not over.
inline Position random_position(const Rules& rules, ColourSet seated, Random& random) {
  Position position = start_position(rules, seated, clockwise(seated).front());
  for (int rolls = 10 + below(random, 60UL * seated.size()); rolls > 0; --rolls) {
    const Position next = after_random_play(rules, position, random);
    if (!next.turn()) break;
    position = next;
  }
  return position;
}

/// Like random_position, with no steps in hand.
inline Position random_position_to_roll(const Rules& rules, ColourSet seated, Random& random) {
  const Position position = random_position(rules, seated, random);
  return on_turn_of(position, *position.turn());
}

/// Opponents who go for one pawn. It shares no code with Risks, and looks only a few rolls ahead.
class Hunters {
public:
  Hunters(const Rules& rules, Capture prey) : rules_(rules), prey_(prey) {}

  /// Plays on from the position, as a real game would, until the prey's side is to roll.
  bool catch_it(Position position, Random& random) const {
    while (position.turn() && !same_side(rules_, *position.turn(), prey_.colour)) {
      const Roll roll = random_roll(rules_, position, random);
      const MoveList moves = legal_moves(rules_, position, roll);
      if (moves.empty()) {
        position = after_pass(rules_, position, roll).next;
        continue;
      }
      const Move move = std::ranges::max(
          moves, {}, [&](const Move& each) { return worth(position, each, rolls_ahead()); });
      if (catches(position, move)) return true;
      position = after_move(rules_, position, move).next;
    }
    return false;
  }

  double share_caught(const Position& position, int trials, Random& random) const {
    int caught = 0;
    for (int trial = 0; trial < trials; ++trial) caught += catch_it(position, random) ? 1 : 0;
    return static_cast<double>(caught) / trials;
  }

private:
  /// Two dice go too many ways for more.
  int rolls_ahead() const { return has_two_dice(rules_) ? 1 : 3; }

  bool catches(const Position& position, const Move& move) const {
    return std::ranges::count(captures(rules_, position, move), prey_) > 0;
  }

  double worth(const Position& position, const Move& move, int rolls) const {
    if (catches(position, move)) return 1;
    const Position next = after_move(rules_, position, move).next;
    if (next.turn() != position.turn()) return 0;
    if (!next.steps().empty()) return worth_of_roll(next, no_roll, rolls);
    return worth_of_rolling(next, rolls);
  }

  double worth_of_rolling(const Position& position, int rolls) const {
    double sum = 0;
    for (int way = 0; way < ways_to_fall(rules_.dice_count) && rolls > 0; ++way)
      sum += worth_of_roll(position, roll_of_way(rules_.dice_count, way), rolls - 1);
    return sum / ways_to_fall(rules_.dice_count);
  }

  double worth_of_roll(const Position& position, Roll roll, int rolls) const {
    auto& known = known_[{index_of(roll), rolls}];
    if (const auto found = known.find(position); found != known.end()) return found->second;
    const MoveList moves = legal_moves(rules_, position, roll);
    double best = 0;
    if (moves.empty()) {
      const Outcome passed = after_pass(rules_, position, roll);
      if (passed.sequel == Sequel::six_saved) best = worth_of_rolling(passed.next, rolls);
    }
    for (const Move& later : moves) best = std::max(best, worth(position, later, rolls));
    return known[position] = best;
  }

  Rules rules_;
  Capture prey_;
  /// By the roll and the rolls that are left.
  mutable std::map<std::pair<std::size_t, int>,
                   std::unordered_map<Position, double, HashOfPosition>>
      known_;
};

}  // namespace ludo::test
