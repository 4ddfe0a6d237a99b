#include "game/game_length.hpp"

#include "base/dice.hpp"
#include "bots/built_in.hpp"
#include "rules/standing.hpp"

namespace ludo {

int typical_rolls(const Rules& rules, ColourSet seated) {
  // Counting rolls and not games bounds the work under rules that deadlock.
  constexpr int budget = 6000;
  const auto bot = medium_bot().make();
  const Dice dice(0);
  const Position start = start_position(rules, seated, clockwise(seated).front());
  Position position = start;
  int games = 0;
  int rolls_in_games = 0;
  for (int index = 0; index < budget; ++index) {
    const Roll roll{dice.roll(index)};
    const MoveList moves = legal_moves(rules, position, roll);
    if (moves.empty()) {
      position = after_pass(rules, position, roll).next;
    } else {
      const Move move =
          moves.size() > 1 ? bot->choose({rules, position, roll, moves}) : moves.front();
      position = after_move(rules, position, move).next;
    }
    if (position.turn()) continue;
    ++games;
    rolls_in_games = index + 1;
    position = start;
  }
  return games > 0 ? rolls_in_games / games : budget;
}

}  // namespace ludo
