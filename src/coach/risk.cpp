// Every way that an opponent's turn can go is played out by the rules, so whatever they allow
// counts, and nothing here knows of blockades, stars or entering.
#include "coach/risk.hpp"

#include <algorithm>
#include <unordered_map>

#include "coach/hand_line.hpp"
#include "coach/two_dice_catches.hpp"
#include "rules/hand_ends.hpp"
#include "rules/move_tree.hpp"
#include "rules/standing.hpp"
#include "rules/threats.hpp"
#include "rules/turn.hpp"

namespace ludo {
namespace {

/// Under some rules a turn can go on for ever, and on a crowded board captures that earn rolls can
/// go too many ways. So the search looks one roll further at a time, up to either limit.
constexpr int most_rolls_in_turn = 9;
constexpr std::size_t enough_positions = 500;

/// One opponent's turn with one die.
class CatchSearch {
public:
  CatchSearch(const Rules& rules, Colour owner, const PawnList& prey)
      : rules_(rules), owner_(owner), prey_(prey) {}

  Catches from(const Position& position) {
    Catches catches{};
    for (int rolls = 3; rolls <= most_rolls_in_turn && is_cut_short_; ++rolls) {
      if (seen_.size() >= enough_positions) break;
      is_cut_short_ = false;
      seen_.clear();
      catches = within(position, rolls);
    }
    return catches;
  }

private:
  using State = std::pair<Position, int>;

  struct HashOfState {
    std::size_t operator()(const State& state) const {
      return HashOfPosition()(state.first) + state.second;
    }
  };

  Catches within(const Position& position, int rolls) {
    if (const auto known = seen_.find({position, rolls}); known != seen_.end())
      return known->second;
    Catches mean{};
    const auto count = static_cast<double>(rolls_awaited(rules_, position).size());
    const auto add_roll = [&](Roll roll, const MoveList& moves) {
      const Catches best = moves.empty() ? after(after_pass(rules_, position, roll), rolls)
                                         : best_of(position, moves, rolls);
      for (std::size_t i = 0; i < prey_.size(); ++i) mean[i] += best[i] / count;
    };
    for_each_roll(rules_, position, std::cref(add_roll));
    return seen_[{position, rolls}] = mean;
  }

  Catches after(const Outcome& outcome, int rolls) {
    if (outcome.sequel == Sequel::next_player || outcome.sequel == Sequel::game_over) return {};
    if (outcome.sequel == Sequel::another_try || outcome.sequel == Sequel::next_step)
      return within(outcome.next, rolls);
    is_cut_short_ = is_cut_short_ || rolls == 1;
    return rolls > 1 ? within(outcome.next, rolls - 1) : Catches{};
  }

  Catches best_of(const Position& position, const MoveList& moves, int rolls) {
    Catches best{};
    for (const Move& move : moves) {
      const Catches later = after(after_move(rules_, position, move), rolls);
      for (std::size_t i = 0; i < prey_.size(); ++i) best[i] = std::max(best[i], later[i]);
      if (!move.captures()) continue;
      for (const Capture& capture : captures(rules_, position, move)) {
        const auto* caught = std::ranges::find(prey_, capture.from);
        if (capture.colour == owner_ && caught != prey_.end()) best[caught - prey_.begin()] = 1;
      }
    }
    return best;
  }

  Rules rules_;
  Colour owner_;
  PawnList prey_;
  std::unordered_map<State, Catches, HashOfState> seen_;
  bool is_cut_short_ = true;
};

/// The opponents who roll before the owner does again.
ColourList opponents_to_come(const Rules& rules, const Position& position, Colour owner) {
  ColourList opponents;
  if (!position.turn()) return opponents;
  const int first = std::max(1, seats_between(owner, *position.turn()));
  for (int seats = first; seats < std::ssize(all_colours); ++seats) {
    const Colour other = colour_after(owner, seats);
    if (PositionEditor::racing(position).contains(other) && !same_side(rules, owner, other))
      opponents.push_back(other);
  }
  return opponents;
}

}  // namespace

ColourSet Risk::hunters() const {
  const double largest = std::ranges::max(from.values);
  ColourSet colours;
  for (const Colour colour : all_colours) {
    if (from[colour] > 0 && from[colour] >= std::min(largest, least_risk)) colours.insert(colour);
  }
  return colours;
}

Risks::Risks(const Rules& rules, const Position& position, Colour owner) {
  for (const Progress pawn : position.pawns(owner)) {
    if (std::ranges::count(pawns_, pawn) == 0 && is_exposed(rules, position, owner, pawn)) {
      pawns_.push_back(pawn);
    }
  }
  if (pawns_.empty()) return;
  for (const Colour hunter : opponents_to_come(rules, position, owner)) {
    const Position theirs = on_turn_of(position, hunter);
    const Catches catches = has_two_dice(rules) ? two_dice_catches(rules, theirs, owner, pawns_)
                                                : CatchSearch(rules, owner, pawns_).from(theirs);
    for (std::size_t i = 0; i < pawns_.size(); ++i) {
      risks_[i].from[hunter] = catches[i];
      risks_[i].chance += (1 - risks_[i].chance) * catches[i];
    }
  }
}

Risk Risks::at(Progress progress) const {
  const auto* pawn = std::ranges::find(pawns_, progress);
  return pawn != pawns_.end() ? risks_[pawn - pawns_.begin()] : Risk{};
}

std::vector<std::pair<Progress, Risk>> Risks::in_reach() const {
  std::vector<std::pair<Progress, Risk>> places;
  for (std::size_t i = pawns_.size(); i-- > 0;) {
    if (risks_[i].chance >= least_risk) places.emplace_back(pawns_[i], risks_[i]);
  }
  return places;
}

Risk risk_after(const Rules& rules, const Position& position, const Move& move) {
  const auto spare_it = [](const Position&, const MoveList& moves, Progress place) {
    const auto* other =
        std::ranges::find_if(moves, [&](const Move& each) { return each.from != place; });
    return other != moves.end() ? *other : moves.front();
  };
  const HandLine line = line_from(rules, position, move, spare_it);
  return Risks(rules, line.end, *position.turn()).at(line.place());
}

}  // namespace ludo
