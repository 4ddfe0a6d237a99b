// Every way that an opponent's turn can go is played out by the rules, so whatever they allow
// counts, and nothing here knows of blockades, stars or entering.
#include "coach/risk.hpp"

#include <algorithm>
#include <unordered_map>

#include "base/dice.hpp"
#include "bots/net/judge.hpp"
#include "rules/move_finder.hpp"
#include "rules/standing.hpp"
#include "rules/threats.hpp"

namespace ludo {
namespace {

/// Under some rules sixes can go on for ever. A ninth comes once in ten million turns.
constexpr int most_sixes = 8;

/// For each pawn that is hunted, the chance with the moves that are best for catching that one.
using Catches = std::array<double, max_pawns>;

/// One opponent's turn.
class Hunt {
public:
  Hunt(const Rules& rules, Colour owner, const PawnList& prey)
      : rules_(rules), terrain_(rules), owner_(owner), prey_(prey) {}

  Catches from(const Position& position, int sixes_left = most_sixes) {
    if (sixes_left < 0) return {};
    if (const auto known = seen_.find({position, sixes_left}); known != seen_.end())
      return known->second;
    const Census census(rules_.board, position);
    const MoveFinder finder(rules_, terrain_, census, position);
    Catches mean{};
    MoveList moves;
    for (int pips = 1; pips <= die_faces; ++pips) {
      finder.list_moves(Roll{pips}, moves);
      const int left = sixes_left - (pips == die_faces ? 1 : 0);
      const Catches best = moves.empty() ? after(after_pass(rules_, position, Roll{pips}), left)
                                         : best_of(position, moves, left);
      for (std::size_t i = 0; i < prey_.size(); ++i) mean[i] += best[i] / die_faces;
    }
    return seen_[{position, sixes_left}] = mean;
  }

private:
  using State = std::pair<Position, int>;

  struct HashOfState {
    std::size_t operator()(const State& state) const {
      std::uint64_t hash = state.second;
      for (const Colour colour : all_colours) {
        for (const Progress pawn : PositionEditor::places(state.first, colour))
          hash = (hash * 67) + pawn;
      }
      return split_mix(hash, 0);
    }
  };

  Catches after(const Outcome& outcome, int sixes_left) {
    const bool goes_on =
        outcome.sequel != Sequel::next_player && outcome.sequel != Sequel::game_over;
    return goes_on ? from(outcome.next, sixes_left) : Catches{};
  }

  Catches best_of(const Position& position, const MoveList& moves, int sixes_left) {
    Catches best{};
    for (const Move& move : moves) {
      const Catches later = after(after_move(rules_, position, move), sixes_left);
      const CaptureList caught = captures(rules_, position, move);
      for (std::size_t i = 0; i < prey_.size(); ++i) {
        const bool now = std::ranges::count(caught, Capture{owner_, prey_[i]}) > 0;
        best[i] = std::max(best[i], now ? 1 : later[i]);
      }
    }
    return best;
  }

  Rules rules_;
  Terrain terrain_;
  Colour owner_;
  PawnList prey_;
  std::unordered_map<State, Catches, HashOfState> seen_;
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
    if (track_of(rules.board).on_ring(pawn) && std::ranges::count(pawns_, pawn) == 0 &&
        shelter_of(rules, position, owner, pawn) == Shelter::none) {
      pawns_.push_back(pawn);
    }
  }
  if (pawns_.empty()) return;
  for (const Colour hunter : opponents_to_come(rules, position, owner)) {
    const Catches catches = Hunt(rules, owner, pawns_).from(on_turn_of(position, hunter));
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
  return Risks(rules, after_move(rules, position, move).next, *position.turn()).at(move.to);
}

}  // namespace ludo
