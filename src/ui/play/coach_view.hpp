// What the coach adds to the view of a game.
#pragma once

#include "coach/coach.hpp"
#include "ui/play/game_view.hpp"

namespace ludo {

/// The chances give away no roll that still tumbles, and no move that is under way.
void show_chances(GameView& view, const Playback& playback, const Coach& coach);

/// Explains the highlighted move.
void show_hint(GameView& view, const Game& game, const Coach& coach, const Hint& hint);

/// Marks the move that was played among those of the hint, and explains it beside the highlighted
/// one, or else the best.
void show_move_played(GameView& view, const Game& game, const Hint& hint, const Move& played,
                      const Theme& theme);

/// Shows the risks of the pawns of the colour on turn, before its roll.
void show_risks_as_they_stand(GameView& view, const Game& game);
/// Shows the risks of the places where the listed moves end.
void show_risks_of_moves(GameView& view, const Game& game);

}  // namespace ludo
