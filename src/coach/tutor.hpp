// The coach at a player's side: what it has said of the choice at hand.
#pragma once

#include <optional>
#include <vector>

#include "coach/coach.hpp"
#include "game/model/game.hpp"

namespace ludo {

/// Each game passed to a Tutor must await a move, and the same move until next_choice().
class Tutor {
public:
  explicit Tutor(const Rules& rules) : coach_(rules) {}

  const Coach& coach() const { return coach_; }

  const Hint& give_hint(const Game& game);
  /// Null until give_hint() is called.
  const Hint* given_hint() const { return is_given_ ? &*hint_ : nullptr; }

  /// Whether the move is a blunder that the player has not been told of. A move is stopped once.
  bool stops(const Game& game, const Move& move);
  /// The winning chance that a move would lose, if the tutor stopped that move.
  std::optional<double> objection_to(const Move& move) const;

  void next_choice();

private:
  const Hint& hint_for(const Game& game);

  Coach coach_;
  std::optional<Hint> hint_;
  bool is_given_ = false;
  std::vector<Move> stopped_;
};

}  // namespace ludo
