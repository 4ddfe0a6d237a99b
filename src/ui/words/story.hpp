// What has happened in a game, in sentences.
#pragma once

#include <string>

#include "game/model/game.hpp"

namespace ludo {

/// The names of those whose pawns the play caught.
std::string victims_of(const Game& game, const Play& play);

std::string tell_opening_throw(const Game& game, const Opening::Throw& thrown);
std::string tell_beginning(const Game& game);
/// `aside` goes after what was done, and before who rolls next.
std::string tell_play(const Game& game, const Play& play, const std::string& aside = "");
/// A few words on a play that is worth a cheer or a groan; none for any other.
std::string tell_feat(const Game& game, const Play& play);
/// One word for a play that is such a feat.
std::string tell_cheer(const Play& play);

std::string tell_seat_change(const SeatChanged& change);
/// How much an undo would take back, if other players' turns are among it.
std::string tell_undo_extent(const Game& game);
/// What was taken back, for a game whose last event is an undo.
std::string tell_undo(const Game& game, int rolls_gone);
std::string tell_nothing_to_undo();
std::string tell_refusal(Refusal refusal);
std::string tell_save_error(const std::string& cause);
/// Who plays, by which rules, and how far they have come.
std::string tell_game_so_far(const Game& game);
/// Who won, for a game that is over.
std::string tell_result(const Game& game);

}  // namespace ludo
