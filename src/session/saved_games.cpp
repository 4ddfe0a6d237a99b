#include "session/saved_games.hpp"

#include <tuple>

#include <nlohmann/json.hpp>

#include "base/text/encoding.hpp"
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

/// Only the header counts, however damaged the rest is.
bool is_of_empires(std::string_view text) {
  bool is_empires = false;
  const auto look = [&](std::string_view line) -> Result<> {
    is_empires = read_header_object(line, empires_format_name).has_value();
    return bad_input("");
  };
  std::ignore = read_save_lines(text, "", look, look);
  return is_empires;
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

Result<EitherSave> open_either_save(const std::string& path, std::vector<std::string>& notices) {
  const auto text = read_text_file(path, largest_save);
  if (!text) return failed_at(path, text.error());
  const auto either = [](EitherSave saved) { return saved; };
  return is_of_empires(*text)
             ? noting_torn_line(empires::parse_save(*text, path), notices).map(either)
             : noting_torn_line(parse_save(*text, path), notices).map(either);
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
