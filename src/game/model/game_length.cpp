#include "game/model/game_length.hpp"

#include "base/dice.hpp"
#include "bots/built_in.hpp"
#include "bots/playout.hpp"
#include "rules/standing.hpp"

namespace ludo {

int typical_rolls(const Rules& rules, ColourSet seated) {
  // Counting rolls and not games bounds the work under rules that deadlock.
  constexpr int budget = 6000;
  const auto bot = medium_bot().make();
  const PerColour<Bot*> bots{{bot.get(), bot.get(), bot.get(), bot.get()}};
  const Position start = start_position(rules, seated, clockwise(seated).front());
  int rolls = 0;
  int rolls_in_games = 0;
  for (int games = 0;; ++games) {
    const PlayoutResult playout = play_out(
        rules, start, bots, Dice(games),
        [&](Colour, Roll roll, const Move*) { return roll == no_roll || ++rolls < budget; });
    if (playout.position.turn()) return games > 0 ? rolls_in_games / games : budget;
    rolls_in_games = rolls;
  }
}

}  // namespace ludo
