#include "rules/move_tree.hpp"

#include "rules/move_finder.hpp"

namespace ludo {

void for_each_roll(const Rules& rules, const Position& position,
                   const std::function<void(Roll, const MoveList&)>& visit) {
  with_move_finder(rules, position, [&](const auto& finder) {
    MoveList moves;
    for (const Roll roll : rolls_awaited(rules, position)) {
      finder.list_moves(roll, moves);
      visit(roll, moves);
    }
  });
}

}  // namespace ludo
