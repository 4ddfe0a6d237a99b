#include "app/saved_games.hpp"

#include <unistd.h>

#include "app/output.hpp"
#include "app/progress_bar.hpp"
#include "base/translate.hpp"
#include "game/library.hpp"
#include "rules/words.hpp"

namespace ludo {

Result<SavedGame> open_saved_game(const Argument& file, std::vector<std::string>& notices) {
  const auto entries = file ? std::vector<Library::Entry>() : Library().entries();
  if (!file && entries.empty()) return bad_input(tr("no game has been saved yet; name a file"));
  auto saved = read_save(file ? *file : entries.front().path);
  if (saved && saved->extent.torn_line)
    notify(notices, tr("The save's last line is torn, so it is left out."));
  return saved;
}

Result<std::string> latest_unfinished_game(std::vector<std::string>& notices) {
  std::vector<Error> damaged;
  for (const Library::Entry& entry : Library().entries()) {
    if (!entry.summary) damaged.push_back(entry.summary.error());
    if (!entry.summary || entry.summary->finished) continue;
    for (const Error& error : damaged) warn(error.message);
    if (!damaged.empty())
      notify(notices, tr("A newer save is damaged, so this is an earlier game."));
    return entry.path;
  }
  if (!damaged.empty()) return Failed(damaged.front());
  return bad_input(tr("there is no unfinished game to resume; \"ludo play\" starts one"));
}

Reviewer review_with_progress(Game game) {
  Reviewer reviewer(std::move(game));
  ProgressBar bar(tr("rolls"));
  for (; !reviewer.is_done(); reviewer.step())
    bar.show(reviewer.review().plays(), std::max<std::size_t>(reviewer.total(), 1));
  return reviewer;
}

bool person_wants_copy() {
  if (!is_at_terminal()) return false;
  const std::string question =
      tr("Another ludo has this game open, perhaps in a login that was cut off.") + "\n" +
      tr("Go on from a copy? Press Enter for yes, or type no: ");
  // A terminal hands over one line at a time, so this takes nothing that is meant for the game.
  const std::string answer = print(question) ? read_some(STDIN_FILENO).value_or("") : "";
  const std::string_view word = trimmed(answer);
  return !answer.empty() && (word.empty() || same_word(word, "y") || parse_truth(word) == true);
}

}  // namespace ludo
