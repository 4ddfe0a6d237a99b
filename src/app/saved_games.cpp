#include "app/saved_games.hpp"

#include "app/output.hpp"
#include "base/translate.hpp"
#include "game/library.hpp"

namespace ludo {

Result<SavedGame> open_saved_game(const Argument& file, std::vector<std::string>& notices) {
  const auto entries = file ? std::vector<Library::Entry>() : Library().entries();
  if (!file && entries.empty()) return bad_input(tr("no game has been saved yet; name a file"));
  auto saved = read_save(file ? *file : entries.front().path);
  if (saved && saved->torn_line)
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

}  // namespace ludo
