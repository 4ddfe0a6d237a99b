// What the coach adds to the view of a game.
#pragma once

#include "coach/coach.hpp"
#include "ui/play/game_view.hpp"

namespace ludo {

/// The chances give away no roll that still tumbles, and no move that is under way.
void show_chances(GameView& view, const Playback& playback, const Coach& coach);

/// Puts the listed moves in the hint's order, each with its chance.
void rank_moves(GameView& view, const Game& game, const Hint& hint);
/// Ranks the moves as rank_moves() does, and explains the highlighted move.
void show_hint(GameView& view, const Game& game, const Coach& coach, const Hint& hint);

/// Shows the risks of the pawns of the colour on turn, before its roll.
void show_risks_as_they_stand(GameView& view, const Game& game);
/// Shows the risks of the places where the listed moves end.
void show_risks_of_moves(GameView& view, const Game& game);

}  // namespace ludo
