// Whole games between built-in bots, as a table would record them.
#pragma once

#include "bots/playout.hpp"
#include "game/model/game.hpp"
#include "game/model/seat_bots.hpp"

namespace ludo::test {

/// `players` choose the moves. The setup may name others, such as people.
inline Game bot_game(const Setup& setup, const Seats& players) {
  Roster roster;
  PerColour<SeatedBot> owned;
  PerColour<Bot*> bots;
  const ColourList colours = clockwise(taken(players));
  for (const Colour colour : colours) {
    owned[colour] = bot_for_seat(roster, players[colour], static_cast<int>(colour));
    bots[colour] = owned[colour].bot.get();
  }
  Setup begun = setup;
  begun.position = setup.position.value_or(
      start_position(setup.variant.rules, taken(players), colours[setup.seed % colours.size()]));
  Game game(begun);
  play_out(game.rules(), *begun.position, bots, Dice(setup.seed),
           [&](Colour colour, Roll roll, const Move* move) {
             if (roll != no_roll) game.apply(Rolled{colour, roll});
             game.apply(move != nullptr
                            ? Event(Moved{colour, move->from, step_to_record(game.rules(), *move)})
                            : Passed{colour});
             return true;
           });
  return game;
}

inline Game bot_game(const Setup& setup) {
  return bot_game(setup, setup.seats);
}

}  // namespace ludo::test
