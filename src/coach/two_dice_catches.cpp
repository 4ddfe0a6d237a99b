// The first roll is played out in every way. Of the hands that earn another roll, only the one that
// leaves most shots at a pawn is followed. A third roll is judged by its shots alone.
#include "coach/two_dice_catches.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <optional>
#include <unordered_map>

#include "rules/hand_ends.hpp"
#include "rules/move_tree.hpp"
#include "rules/shots.hpp"
#include "rules/turn.hpp"

namespace ludo {
namespace {

/// Two rolls hardly ever take a pawn further without a bonus.
constexpr int furthest_hunter = 26;

/// How well the hunter stands for its next roll.
struct Prospect {
  int shots = 0;
  int nearness = 0;  ///< 0 beyond furthest_hunter

  friend auto operator<=>(const Prospect&, const Prospect&) = default;
};

class TwoDiceSearch {
public:
  TwoDiceSearch(const Rules& rules, const Position& start, Colour owner, const PawnList& prey)
      : rules_(rules),
        track_(track_of(rules.board)),
        start_(start),
        hunter_(*start.turn()),
        owner_(owner),
        prey_(prey),
        shots_out_(shots_out(rules)),
        forfeited_(shots_where([&](Roll roll) { return counts_as_six(rules, roll); })) {
    for (int squares = 1; squares < std::ssize(shots_); ++squares)
      shots_[squares] = shots_at(rules, squares);
  }

  Catches from(const Position& position, bool is_first_roll) {
    auto& seen = is_first_roll ? before_first_roll_ : before_second_roll_;
    if (const auto known = seen.find(position); known != seen.end()) return known->second;
    Catches mean{};
    const auto add_roll = [&](Roll roll, const MoveList& moves) {
      const Catches best = with_roll(position, roll, moves, is_first_roll);
      for (std::size_t i = 0; i < prey_.size(); ++i)
        mean[i] += best[i] * ways_of(roll) / ways_to_fall(2);
    };
    for_each_roll(rules_, position, std::cref(add_roll));
    return seen[position] = mean;
  }

private:
  struct Lead {
    Prospect prospect;
    Position position;
  };

  Catches with_roll(const Position& position, Roll roll, const MoveList& moves,
                    bool is_first_roll) {
    Catches best{};
    std::array<std::optional<Lead>, max_pawns> leads;
    const auto take_end = [&](const Move&, const Position& end) {
      for (std::size_t i = 0; i < prey_.size(); ++i) {
        if (is_caught(end, prey_[i])) best[i] = 1;
        if (best[i] == 1 || end.turn() != hunter_) continue;
        const Prospect prospect = prospect_of(end, prey_[i]);
        if (!leads[i] || prospect > leads[i]->prospect) leads[i] = {prospect, end};
      }
      return std::ranges::count(best, 1.0) < std::ssize(prey_);
    };
    if (moves.empty()) {
      take_end({}, after_pass(rules_, position, roll).next);
    } else {
      for_each_end(rules_, position, moves, std::cref(take_end));
    }

    for (std::size_t i = 0; i < prey_.size(); ++i) {
      if (best[i] == 1 || !leads[i] || leads[i]->prospect == Prospect{}) continue;
      const Position& next = leads[i]->position;
      if (next.tries() > position.tries()) {
        best[i] = from(next, is_first_roll)[i];
      } else if (is_first_roll) {
        best[i] = from(next, false)[i];
      } else {
        best[i] = static_cast<double>(leads[i]->prospect.shots) / ways_to_fall(2);
      }
    }
    return best;
  }

  bool is_caught(const Position& position, Progress pawn) const {
    return pawns_at(position, owner_, pawn) < pawns_at(start_, owner_, pawn);
  }

  Prospect prospect_of(const Position& position, Progress pawn) const {
    const auto target = as_progress_of(track_, hunter_, owner_, pawn);
    if (!target) return {};
    const bool is_sheltered = shelter_of(rules_, position, owner_, pawn) != Shelter::none;
    const bool goes_round = goes_round_again(rules_, position, hunter_);
    Shots shots = 0;
    int nearest = furthest_hunter + 1;
    for (const Progress hunter : position.pawns(hunter_)) {
      if (hunter == yard && *target == start_square) {
        shots |= shots_out_;
        nearest = 0;
      } else if (is_sheltered) {
        continue;
      } else if (const auto squares = squares_between(
                     track_, hunter == yard ? start_square : hunter, *target, goes_round)) {
        if (hunter != yard && *squares < std::ssize(shots_)) shots |= shots_[*squares];
        nearest = std::min(nearest, *squares);
      }
    }
    if (position.sixes() == max_sixes) shots &= ~forfeited_;
    return {std::popcount(shots), furthest_hunter + 1 - nearest};
  }

  const Rules& rules_;
  Track track_;
  const Position& start_;
  Colour hunter_;
  Colour owner_;
  const PawnList& prey_;
  Shots shots_out_;
  Shots forfeited_;                                    ///< as a third roll that counts
  std::array<Shots, (2 * die_faces) + 1> shots_ = {};  ///< by the distance
  std::unordered_map<Position, Catches, HashOfPosition> before_first_roll_;
  std::unordered_map<Position, Catches, HashOfPosition> before_second_roll_;
};

}  // namespace

Catches two_dice_catches(const Rules& rules, const Position& position, Colour owner,
                         const PawnList& prey) {
  return TwoDiceSearch(rules, position, owner, prey).from(position, true);
}

}  // namespace ludo
