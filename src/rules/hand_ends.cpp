#include "rules/hand_ends.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <memory_resource>
#include <optional>
#include <ranges>
#include <unordered_set>

#include "rules/move_finder.hpp"
#include "rules/turn.hpp"

namespace ludo {
namespace {

class HandWalker {
public:
  HandWalker(const Rules& rules, const EndVisitor& visit) : rules_(rules), visit_(visit) {}

  /// Returns false once the visitor has had enough.
  bool walk(const Position& position, std::span<const Move> moves, const Move* first) {
    for (const Move& move : moves | std::views::reverse) {
      Position next = position;
      play_move(rules_, next, move, Lapse::by_a_pass);
      if (!go_on(next, first != nullptr ? *first : move)) return false;
    }
    return true;
  }

private:
  bool go_on(Position& position, const Move& first) {
    if (!seen_.insert(position).second) return true;
    if (position.steps().empty()) return visit_(first, position);
    if (!masks_) masks_.emplace(rules_);
    const Occupancy<ManySquares> occupancy(rules_.board, position);
    MoveList moves;
    MoveFinder(rules_, *masks_, occupancy, position).list_moves(no_roll, moves);
    if (!moves.empty()) return walk(position, moves, &first);
    play_pass(rules_, position, no_roll);
    return go_on(position, first);
  }

  std::optional<BoardMasks<ManySquares>> masks_;
  const Rules& rules_;
  const EndVisitor& visit_;
  std::array<std::byte, 8192> buffer_;  ///< enough for all but the largest hands
  std::pmr::monotonic_buffer_resource memory_{buffer_.data(), buffer_.size()};
  std::pmr::unordered_set<Position, HashOfPosition> seen_{32, &memory_};
};

/// Most rolls of one die leave no steps in hand, and so need no HandWalker. Returns false, and has
/// visited nothing, if some move does leave steps.
bool visit_single_steps(const Rules& rules, const Position& position, std::span<const Move> moves,
                        const EndVisitor& visit) {
  if (moves.size() > max_pawns || has_two_dice(rules)) return false;
  SmallList<Position, max_pawns> ends;
  for (const Move& move : moves | std::views::reverse) {
    Position& end = ends.push_back(position);
    play_move(rules, end, move, Lapse::by_a_pass);
    if (!end.steps().empty()) return false;
  }
  for (std::size_t i = 0; i < ends.size(); ++i) {
    const bool is_new = std::count(ends.begin(), ends.begin() + i, ends[i]) == 0;
    if (is_new && !visit(moves[moves.size() - 1 - i], ends[i])) break;
  }
  return true;
}

/// The fewest of the `owed` steps that lapse after the move.
Hand least_lost(const Rules& rules, const Position& position, const Move& move, Hand owed) {
  if (owed.count(move.step) > 0) owed.remove(move.step);
  const Outcome outcome = after_move(rules, position, move);
  // Nothing lapses after a move that uses both dice, or that finishes the colour's race.
  if (outcome.sequel != Sequel::next_step) return outcome.lapsed.empty() ? Hand{} : owed;
  Hand least = owed;
  for (const Move& next : legal_moves(rules, outcome.next, no_roll)) {
    if (least.empty()) break;
    const Hand lost = least_lost(rules, outcome.next, next, owed);
    if (lost.list().size() < least.list().size()) least = lost;
  }
  return least;
}

}  // namespace

std::size_t HashOfPosition::operator()(const Position& position) const noexcept {
  const auto words =
      std::bit_cast<std::array<std::uint64_t, 2>>(PositionEditor::all_places(position));
  const std::uint64_t mixed = (words[0] * 0x9E3779B97F4A7C15U) + (words[1] * 0xBF58476D1CE4E5B9U);
  return static_cast<std::size_t>(mixed ^ (mixed >> 32));
}

void for_each_end(const Rules& rules, const Position& position, std::span<const Move> moves,
                  const EndVisitor& visit) {
  if (!visit_single_steps(rules, position, moves, visit))
    HandWalker(rules, visit).walk(position, moves, nullptr);
}

std::vector<Position> ends_of_hand(const Rules& rules, const Position& position,
                                   std::span<const Move> moves) {
  std::vector<Position> ends;
  for_each_end(rules, position, moves, [&](const Move&, const Position& end) {
    ends.push_back(end);
    return true;
  });
  return ends;
}

bool is_choice(const Rules& rules, const Position& position, const MoveList& moves) {
  if (moves.size() < 2 || !has_hands(rules)) return moves.size() >= 2;
  int ends = 0;
  for_each_end(rules, position, moves, [&](const Move&, const Position&) { return ++ends < 2; });
  return ends >= 2;
}

Hand wasted_steps(const Rules& rules, const Position& position, const MoveList& moves,
                  const Move& move) {
  const Hand hand = steps_with(rules, position, move.roll);
  const Hand lost = least_lost(rules, position, move, hand);
  const auto loses_fewer = [&](const Move& other) {
    return least_lost(rules, position, other, hand).list().size() < lost.list().size();
  };
  return !lost.empty() && std::ranges::any_of(moves, loses_fewer) ? lost : Hand{};
}

}  // namespace ludo
