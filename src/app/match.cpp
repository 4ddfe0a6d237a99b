#include "app/match.hpp"

#include <unistd.h>

#include "app/output.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "game/model/seats.hpp"

namespace ludo {

namespace {

std::string next_step_for(const Game& game) {
  if (game.phase() == Phase::over)
    return tr("\"ludo replay\" shows it again, and \"ludo analyze\" reviews it");
  if (outside_bots_in(game.seats()).empty()) return tr("\"ludo play --resume\" goes on with it");
  return tr("\"ludo play --resume\" goes on with it, given the same --bot again");
}

}  // namespace

void put_away(Match& match) {
  const Game& game = match.table.game();
  // The screen may have had no room for the whole cause.
  for (const Colour colour : all_colours) {
    if (game.fault_of(colour).empty()) continue;
    warn(tr("the bot {name} failed: {fault}",
            "name"_a = in_quotes(game.chosen_seats()[colour].name),
            "fault"_a = game.fault_of(colour)));
  }
  tell_where_saved(match.journal, game);
}

void tell_where_saved(Journal& journal, const Game& game) {
  tell_where_saved(journal, next_step_for(game));
}

void tell_where_saved(Journal& journal, const std::string& next_step) {
  journal.flush();
  if (journal.trouble()) {
    warn(tr("the game could not be saved to {file}: {cause}", "file"_a = journal.path(),
            "cause"_a = *journal.trouble()));
  } else if (journal.used_fallback_path()) {
    warn(tr("something else changed the save, so the game went on in {file}",
            "file"_a = journal.path()));
  } else if (isatty(STDERR_FILENO) != 0) {
    warn(tr("the game is saved in {file}", "file"_a = journal.path()));
    warn(next_step);
  }
}

}  // namespace ludo
