// Games between two bots, for measuring strength and taste with no table or arena.
#pragma once

#include <algorithm>

#include "bots/ladder.hpp"
#include "bots/playout.hpp"

namespace ludo::test {

struct DuelResult {
  int games = 0;
  int wins = 0;  ///< of the first bot
  int draws = 0;

  double percent() const { return 100.0 * wins / games; }
};

/// Two players, or two against two with teams. The bots take turns to begin.
inline DuelResult duel(const Rules& rules, Bot& bot, Bot& rival, int games, Seed seed) {
  const Colour other = rules.teams ? Colour::green : Colour::yellow;
  const ColourSet seated = rules.teams
                               ? ColourSet{Colour::red, Colour::green, Colour::yellow, Colour::blue}
                               : ColourSet{Colour::red, Colour::yellow};
  PerColour<Bot*> bots;
  for (const Colour colour : all_colours)
    bots[colour] = same_side(rules, colour, Colour::red) ? &bot : &rival;
  DuelResult result{games};
  for (int game = 0; game < games; ++game) {
    const Position start = start_position(rules, seated, game % 2 == 0 ? Colour::red : other);
    const Dice dice(Dice(seed).game_seed(game));
    const ColourSet won = winners(rules, play_out(rules, start, bots, dice).position);
    result.wins += won.contains(Colour::red) ? 1 : 0;
    result.draws += won.empty() ? 1 : 0;
  }
  return result;
}

/// Plays as `bot` does, and counts how often that is a move which `taste` likes best.
class TasteCounter final : public Bot {
public:
  TasteCounter(Bot& bot, Taste taste) : bot_(bot), taste_(taste) {}

  Move choose(const Choice& choice) override {
    const Move move = bot_.choose(choice);
    const auto liking = [&](const Move& each) { return taste_(choice, each); };
    const auto [least, most] = std::ranges::minmax(choice.moves, {}, liking);
    if (liking(least) < liking(most)) {
      ++chances_;
      taken_ += liking(move) == liking(most) ? 1 : 0;
    }
    return move;
  }

  /// Of the choices in which it likes some move better than another.
  double percent() const { return 100.0 * taken_ / chances_; }

private:
  Bot& bot_;
  Taste taste_;
  int chances_ = 0;
  int taken_ = 0;
};

}  // namespace ludo::test
