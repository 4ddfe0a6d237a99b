#include "ui/words/record_text.hpp"

#include "base/text/translate.hpp"
#include "game/model/head_start.hpp"
#include "game/model/variant.hpp"
#include "ui/plain/plain_words.hpp"
#include "ui/words/story.hpp"

namespace ludo {

std::string record_text(const SavedGame& saved) {
  const Game& game = saved.game;
  std::string text = plain_introduction(Game(game.setup()));
  if (const std::string changes = house_rules_of(game.setup().variant); !changes.empty()) {
    text += tr("The house rules are: {options}", "options"_a = changes) + "\n";
  }
  text += tr("The game was started at {time}.", "time"_a = saved.header.started) + "\n";
  if (game.undos() > 0) {
    text += trn("Undo was used {count} time. What it took back is left out.",
                "Undo was used {count} times. What it took back is left out.", game.undos(),
                "count"_a = game.undos()) +
            "\n";
  }
  if (game.hints() > 0) {
    text += trn("The coach helped with {count} choice.", "The coach helped with {count} choices.",
                game.hints(), "count"_a = game.hints()) +
            "\n";
  }

  text += "\n";
  if (game.setup().position || has_head_start(game.setup()))
    text += plain_board(Game(game.setup()));
  for (const Opening::Throw& thrown : game.opening().throws())
    text += tell_opening_throw(game, thrown) + "\n";
  if (game.first_player()) text += tell_beginning(game) + "\n";
  int round = 0;
  for (std::size_t index = 0; index <= game.plays().size(); ++index) {
    for (const SeatChanged& change : game.seat_changes_before(index))
      text += "  " + tell_seat_change(change) + "\n";
    if (index == game.plays().size()) break;
    const Play& play = game.plays()[index];
    if (std::exchange(round, play.round) != play.round)
      text += "\n" + tr("Round {number}", "number"_a = round) + "\n";
    text += "  " + plain_play(game, play);
  }

  if (game.phase() == Phase::over) return text + "\n" + plain_result(game);
  return text + "\n" + tr("The game is not finished.") + "\n" + plain_board(game);
}

}  // namespace ludo
