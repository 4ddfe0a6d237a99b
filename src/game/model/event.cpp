#include "game/model/event.hpp"

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "rules/roll.hpp"

namespace ludo {

std::optional<int> step_to_record(const Rules& rules, const Move& move) {
  return has_hands(rules) ? std::optional(move.step) : std::nullopt;
}

std::vector<SeatChanged> seat_changes(const Seats& before, const Seats& after) {
  std::vector<SeatChanged> changes;
  for (const Colour colour : all_colours) {
    if (before[colour] != after[colour]) changes.push_back({colour, after[colour]});
  }
  return changes;
}

SeatChanged stand_in_for(Colour colour, std::string_view fault) {
  return {colour, usual_bot(), printable(fault)};
}

std::string describe(Refusal refusal) {
  switch (refusal) {
    case Refusal::game_over: return tr("the game is over");
    case Refusal::not_their_turn: return tr("it is another colour's turn");
    case Refusal::not_begun: return tr("it is not yet decided who begins");
    case Refusal::already_begun: return tr("it is already decided who begins");
    case Refusal::already_rolled: return tr("the last roll has not been played");
    case Refusal::not_rolled: return tr("the die has not been rolled");
    case Refusal::no_such_roll: return tr("a roll is 1 to 6 for each of the game's dice");
    case Refusal::no_such_move: return tr("that move is not legal");
    case Refusal::nothing_to_undo: return tr("there is not that much to take back");
    case Refusal::nothing_to_redo: return tr("there is nothing to play again");
    case Refusal::wrong_dice: return tr("this game is played with other dice");
    case Refusal::seat_not_in_play: return tr("a colour can't join or leave a game that has begun");
    case Refusal::no_such_bot: return tr("there is no such bot");
    case Refusal::unfit_net: return tr("that net is missing, damaged or for another board");
    case Refusal::must_move: return tr("a player who can move must");
    case Refusal::not_their_seat: return tr("that seat is not yours");
    case Refusal::not_their_choice: return tr("the last choice was another player's");
    case Refusal::game_begun: return tr("the game has begun");
    case Refusal::seat_unchanged: return tr("that player has the seat already");
    case Refusal::seat_taken: return tr("that seat is not open");
    case Refusal::seats_unfit: return tr("these seats don't suit the rules");
    case Refusal::not_the_owner: return tr("that is for the host to do");
    case Refusal::hints_off: return tr("the coach is off at this table");
    case Refusal::undo_off: return tr("undo is off at this table");
    case Refusal::too_fast: return tr("that was too much at once, so wait a moment");
    case Refusal::too_many_changes: return tr("this table has had too many changes");
    case Refusal::no_such_watcher: return tr("that person is no longer watching");
    case Refusal::wrong_link: return tr("the server did not take our part of a roll");
    case Refusal::no_connection: return tr("there is no connection");
    case Refusal::not_understood: return tr("the server doesn't do that");
  }
  return {};
}

}  // namespace ludo
