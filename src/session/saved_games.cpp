#include "session/saved_games.hpp"

#include "base/text/translate.hpp"
#include "empires/game/summary.hpp"
#include "session/output.hpp"
#include "session/progress_bar.hpp"

namespace ludo {
namespace {

Result<std::string> path_of_last_game(const Library& library) {
  const auto saves = library.list();
  if (!saves) return Failed(saves.error());
  if (saves->empty()) return bad_input(tr("no game has been saved yet; name a file"));
  return saves->front().path;
}

template <typename Saved>
Result<Saved> noting_torn_line(Result<Saved> saved, std::vector<std::string>& notices) {
  if (saved && saved->extent.torn_line)
    notices.push_back(tr("The save's last line is torn, so it is left out."));
  return saved;
}

}  // namespace

Result<SavedGame> open_saved_game(const std::optional<std::string>& file,
                                  std::vector<std::string>& notices) {
  return noting_torn_line((file ? *file : path_of_last_game(Library())).and_then(read_save),
                          notices);
}

Result<empires::SavedGame> open_saved_empires(const std::optional<std::string>& file,
                                              std::vector<std::string>& notices) {
  return noting_torn_line(
      (file ? *file : path_of_last_game(empires::own_library())).and_then(empires::read_saved_game),
      notices);
}

std::vector<SaveSource> both_sources() {
  return {ludo_source(), empires::own_source()};
}

void finish_search(UnfinishedSearch& search) {
  search.step();
  for (ProgressBar bar(tr("games")); !search.is_done(); search.step())
    bar.show(search.searched(), search.saves().size());
}

Result<std::string> latest_unfinished_game(UnfinishedSearch&& search, const std::string& if_none,
                                           std::vector<std::string>& notices) {
  finish_search(search);
  const std::vector<Error>& faults = search.faults();
  if (!search.found()) return faults.empty() ? bad_input(if_none) : Failed(faults.front());
  for (const Error& fault : faults) warn(fault.message);
  if (!faults.empty())
    warn(notices.emplace_back(tr("A newer save is damaged, so this is an earlier game.")));
  return *search.found();
}

Reviewer review_with_progress(Game game) {
  Reviewer reviewer(std::move(game));
  ProgressBar bar(tr("rolls"));
  for (; !reviewer.is_done(); reviewer.step())
    bar.show(reviewer.rated(), std::max<std::size_t>(reviewer.total(), 1));
  return reviewer;
}

}  // namespace ludo
