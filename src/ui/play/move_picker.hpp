// How a person picks a move on the full screen: first a pawn, and then a step if that matters.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "coach/coach.hpp"
#include "game/model/game.hpp"
#include "ui/play/game_view.hpp"

namespace ludo {

/// Each game passed to a picker must await the same move. With a `hint`, which may be null, every
/// move has a row of its own, in the hint's order.
class MovePicker {
public:
  MovePicker() = default;
  MovePicker(const Game& game, const Move& highlighted);

  const Move& highlight() const { return highlight_; }
  /// Whether a pawn is picked, and the rows are its steps.
  bool is_on_steps() const { return is_on_steps_; }
  /// How many numbers there are to press.
  std::size_t numbers(const Game& game) const;

  /// Moves the highlight, and returns whether the key is one for that.
  bool press_arrow(const Game& game, const Hint* hint, Key key);
  /// For moves that are only looked at: a pawn's number highlights its best move.
  void highlight_number(const Game& game, const Hint& hint, Key key);
  /// These two return the move to play, or else nothing, and go on to the pawn's steps.
  std::optional<Move> pick_number(const Game& game, const Hint* hint, std::size_t index);
  std::optional<Move> pick_highlight(const Hint* hint);
  void back_to_pawns();
  /// Whether a picked move must be picked once more, since it wastes a step. The hint's best move
  /// need not.
  bool stops_for_waste(const Game& game, const Hint* hint, const Move& move);
  /// Whether the highlighted move has been stopped for that.
  bool is_warning() const { return warned_of_ == highlight_; }

  /// Puts the rows and their marks on the board into the view.
  void show(GameView& view, const Game& game, const Hint* hint) const;
  /// Like show, with the prompt, the keys and what the highlighted move does.
  void offer(GameView& view, const Game& game, const Hint* hint, const Theme& theme,
             Size window) const;

private:
  struct Row {
    std::size_t index;
    Move move;
  };

  std::vector<Row> rows(const Game& game, const Hint* hint) const;

  bool does_step_matter(Progress pawn) const;

  Move highlight_;
  std::optional<Move> warned_of_;
  PawnList asked_for_step_;  ///< the pawns whose step makes a difference
  bool is_on_steps_ = false;
};

}  // namespace ludo
