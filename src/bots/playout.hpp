// A whole game between bots, with no table: the loop that the arena spends its time in.
#pragma once

#include <cstddef>

#include "base/dice.hpp"
#include "ludo/bot.hpp"
#include "rules/move_finder.hpp"
#include "rules/standing.hpp"

namespace ludo {

struct PlayoutResult {
  Position position = {};
  std::size_t rolls = 0;
};

/// Plays as a table with these dice would. `watch(colour, roll, move)` sees each roll before it is
/// played, with a null move for a pass, and returns false to end the game after it.
template <typename Watch>
PlayoutResult play_out(const Rules& rules, const Position& start, const PerColour<Bot*>& bots,
                       const Dice& dice, const Watch& watch) {
  const BoardMasks masks(rules);
  Occupancy occupancy(rules.board, start);
  DiceStream dice_stream(dice);
  // The game is played in the bots' view of it, so that nothing is copied for a choice.
  Choice choice{.rules = rules, .position = start};
  Position& position = choice.position;
  bool goes_on = true;
  const auto play = [&](Colour mover, const Move& move) __attribute__((always_inline)) {
    goes_on = watch(mover, move.roll, &move);
    play_move(rules, position, move);
    occupancy.follow(position, mover, move);
  };
  while (goes_on && position.turn() && dice_stream.rolls() < most_rolls) {
    const Colour mover = *position.turn();
    const Roll roll{dice_stream.roll()};
    MoveFinder(rules, masks, occupancy, position).list_moves(roll, choice.moves);
    if (choice.moves.empty()) {
      goes_on = watch(mover, roll, nullptr);
      play_pass(rules, position, roll);
    } else if (choice.moves.size() == 1) {
      play(mover, choice.moves.front());
    } else {
      choice.roll = roll;
      choice.seed = dice_stream.bot_seed();
      play(mover, bots[mover]->choose(choice));
    }
  }
  return {position, dice_stream.rolls()};
}

inline PlayoutResult play_out(const Rules& rules, const Position& start,
                              const PerColour<Bot*>& bots, const Dice& dice) {
  return play_out(rules, start, bots, dice, [](Colour, Roll, const Move*) { return true; });
}

}  // namespace ludo
