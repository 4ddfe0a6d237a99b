#include "rules/move_tree.hpp"

#include <algorithm>

#include "rules/move_finder.hpp"

namespace ludo {

void for_each_roll(const Rules& rules, const Position& position,
                   const std::function<void(Roll, const MoveList&)>& visit) {
  with_move_finder(rules, position, [&](const auto& finder) {
    MoveList moves;
    for (const Roll roll : rolls_awaited(position)) {
      finder.list_moves(roll, moves);
      visit(roll, moves);
    }
  });
}

std::vector<Position> ends_of_hand(const Rules& rules, const Position& position,
                                   std::span<const Move> moves, std::size_t most) {
  std::vector<Position> ends;
  std::vector<Position> halfway;
  const auto play_each = [&](const Position& from, std::span<const Move> each) {
    for (const Move& move : each) {
      const Position next = after_move(rules, from, move).next;
      std::vector<Position>& known = next.steps().empty() ? ends : halfway;
      if (ends.size() < most && std::ranges::count(known, next) == 0) known.push_back(next);
    }
  };
  play_each(position, moves);
  for (std::size_t i = 0; i < halfway.size() && ends.size() < most; ++i) {
    const Position from = halfway[i];
    play_each(from, legal_moves(rules, from, no_roll));
  }
  return ends;
}

bool is_choice(const Rules& rules, const Position& position, const MoveList& moves) {
  if (moves.size() < 2) return false;
  return !has_hands(rules) || ends_of_hand(rules, position, moves, 2).size() > 1;
}

}  // namespace ludo
