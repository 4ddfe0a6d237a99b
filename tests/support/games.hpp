// Games from one-line literals, and events played into them.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "game/model/game.hpp"
#include "game/model/seats.hpp"
#include "game/saves/save_format.hpp"
#include "support/positions.hpp"

namespace ludo::test {

inline Setup setup_of(std::string_view rules, std::string_view seats,
                      std::string_view position = "") {
  Setup setup{.variant = {std::string(split(rules, ' ').front()), rules_of(rules)}, .seed = 1};
  if (!position.empty()) setup.position = position_of(setup.variant.rules, position);
  setup.seats = read_seats(seats, setup.position).value();
  return setup;
}

inline void feed(Game& game, const Event& event) {
  if (const auto refusal = game.check(event)) throw std::invalid_argument(describe(*refusal));
  game.apply(event);
}

/// A roll of the colour on turn, and then the move from `from`, or else the first move or a pass.
inline void play(Game& game, int pips, std::optional<Progress> from = std::nullopt) {
  const Colour colour = game.actor().value();
  feed(game, Rolled{colour, Roll{pips}});
  if (game.moves().empty()) {
    feed(game, Passed{colour});
  } else {
    feed(game, Moved{colour, from.value_or(game.moves().front().from)});
  }
}

/// A next event that fits the game, which is not over.
inline Event random_event(const Game& game, Random& random) {
  const Colour colour = game.actor().value_or(*game.position().turn());
  const Roll roll = random_roll(game.dice_to_roll(), random);
  if (game.phase() == Phase::opening) return OpeningRolled{colour, roll};
  if (game.phase() == Phase::begin) return Began{colour};
  if (game.phase() == Phase::roll) return Rolled{colour, roll};
  if (game.moves().empty()) return Passed{colour};
  const Move& move = game.moves()[below(random, game.moves().size())];
  return Moved{colour, move.from, step_to_record(game.rules(), move)};
}

/// A game played at random to its end.
inline Game random_game(const Setup& setup, Random& random) {
  Game game(setup);
  while (game.phase() != Phase::over) game.apply(random_event(game, random));
  return game;
}

/// A whole game from the usual start, which that colour wins while the others roll only twos.
inline Game game_won_by(Colour winner, const Setup& setup) {
  Random random(1);
  Game game(setup);
  while (game.phase() < Phase::roll) game.apply(random_event(game, random));
  while (game.phase() != Phase::over) play(game, game.actor() == winner ? 1 + below(random, 6) : 2);
  return game;
}

inline std::string save_text(const Game& game) {
  std::string text = header_line(new_header(game.setup())) + "\n";
  for (const Event& event : game.history()) text += event_line(event) + "\n";
  return text;
}

}  // namespace ludo::test
