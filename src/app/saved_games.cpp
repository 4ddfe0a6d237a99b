#include "app/saved_games.hpp"

#include "app/output.hpp"
#include "app/progress_bar.hpp"
#include "base/text/translate.hpp"

namespace ludo {
namespace {

Result<std::string> path_of_last_game() {
  const auto saves = Library().list();
  if (!saves) return Failed(saves.error());
  if (saves->empty()) return bad_input(tr("no game has been saved yet; name a file"));
  return saves->front().path;
}

}  // namespace

Result<SavedGame> open_saved_game(const Argument& file, std::vector<std::string>& notices) {
  auto saved = (file ? *file : path_of_last_game()).and_then(read_save);
  if (saved && saved->extent.torn_line)
    notify(notices, tr("The save's last line is torn, so it is left out."));
  return saved;
}

UnfinishedSearch finished_search(UnfinishedSearch search) {
  search.step();
  for (ProgressBar bar(tr("games")); !search.is_done(); search.step())
    bar.show(search.searched(), search.total());
  return search;
}

Result<std::string> latest_unfinished_game(UnfinishedSearch search, const std::string& if_none,
                                           std::vector<std::string>& notices) {
  search = finished_search(std::move(search));
  const std::vector<Error>& faults = search.faults();
  if (!search.found()) return faults.empty() ? bad_input(if_none) : Failed(faults.front());
  for (const Error& fault : faults) warn(fault.message);
  if (!faults.empty()) notify(notices, tr("A newer save is damaged, so this is an earlier game."));
  return *search.found();
}

Reviewer review_with_progress(Game game) {
  Reviewer reviewer(std::move(game));
  ProgressBar bar(tr("rolls"));
  for (; !reviewer.is_done(); reviewer.step())
    bar.show(reviewer.review().plays(), std::max<std::size_t>(reviewer.total(), 1));
  return reviewer;
}

}  // namespace ludo
