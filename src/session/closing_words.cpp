#include "session/closing_words.hpp"

#include <unistd.h>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "game/model/seat_bots.hpp"
#include "session/output.hpp"

namespace ludo {

std::string next_step_for(const Game& game) {
  if (game.phase() == Phase::over)
    return tr("\"ludo replay\" shows it again, and \"ludo analyze\" reviews it");
  if (outside_bots_in(game.seats()).empty()) return tr("\"ludo play --resume\" goes on with it");
  return tr("\"ludo play --resume\" goes on with it, given the same --bot again");
}

std::string next_step_for(const empires::Game& game) {
  return game.world().is_over ? tr("\"ludo empires replay\" shows it again")
                              : tr("\"ludo empires --resume\" goes on with it");
}

void report_where_saved(Journal& journal, const std::string& next_step) {
  journal.flush();
  if (journal.write_error()) {
    warn(tr("the game could not be saved to {file}: {cause}", "file"_a = journal.path(),
            "cause"_a = *journal.write_error()));
  } else if (journal.used_fallback_path()) {
    warn(tr("something else changed the save, so the game went on in {file}",
            "file"_a = journal.path()));
  } else if (isatty(STDERR_FILENO) != 0) {
    warn(tr("the game is saved in {file}", "file"_a = journal.path()));
    warn(next_step);
  }
}

void report_bot_faults(const Game& game) {
  for (const Colour colour : all_colours) {
    if (game.fault_of(colour).empty()) continue;
    warn(tr("the bot {name} failed: {fault}",
            "name"_a = in_quotes(game.chosen_seats()[colour].name),
            "fault"_a = game.fault_of(colour)));
  }
}

void report_log_error(const Roster& roster) {
  const auto write_error =
      roster.options().log ? roster.options().log->write_error() : std::nullopt;
  if (write_error) warn(tr("the bot log is not whole: {cause}", "cause"_a = write_error->message));
}

}  // namespace ludo
