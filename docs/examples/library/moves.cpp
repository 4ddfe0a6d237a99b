#include <iostream>

#include <ludo/moves.hpp>

int main() {
  const ludo::Rules rules = *ludo::preset_rules("italian");
  const auto position = ludo::parse_position(rules, "red=0,3,5,5 yellow=0,0,0,0 turn=red");
  for (const ludo::Move& move : ludo::legal_moves(rules, *position, ludo::Roll{4}))
    std::cout << to_string(ludo::after_move(rules, *position, move).next) << '\n';
}
