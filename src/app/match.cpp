#include "app/match.hpp"

#include <unistd.h>

#include "app/output.hpp"
#include "base/translate.hpp"

namespace ludo {

void put_away(Match& match) {
  Journal& journal = match.journal;
  journal.flush();
  if (journal.trouble()) {
    warn(tr("the game could not be saved to {file}: {cause}", "file"_a = journal.path(),
            "cause"_a = *journal.trouble()));
  } else if (journal.took_refuge()) {
    warn(tr("something else changed the save, so the game went on in {file}",
            "file"_a = journal.path()));
  } else if (isatty(STDERR_FILENO) != 0) {
    warn(tr("the game is saved in {file}", "file"_a = journal.path()));
    warn(match.table.game().phase() == Phase::over ? tr("\"ludo replay\" shows it again")
                                                   : tr("\"ludo play --resume\" goes on with it"));
  }
}

}  // namespace ludo
