#include "game/unfinished_search.hpp"

#include <tuple>
#include <utility>

#include "base/folders.hpp"
#include "rules/words.hpp"

namespace ludo {

UnfinishedSearch::UnfinishedSearch(const Library& library, Test is_unfinished)
    : is_unfinished_(std::move(is_unfinished)),
      cache_file_(library.cache_file().empty() ? "" : library.cache_file() + ".finished") {
  if (auto saves = library.list()) {
    saves_ = std::move(*saves);
  } else {
    faults_.push_back(saves.error());
  }
  const std::string keys = read_file(cache_file_, 256 * megabyte).value_or("");
  for (const std::string_view key : split(keys, '\n')) finished_.emplace(key);
}

void UnfinishedSearch::step() {
  constexpr int most_parsed = 5;
  for (int parsed = 0; !is_done() && parsed < most_parsed; ++next_) {
    const ListedSave& save = saves_[next_];
    if (finished_.contains(save.key)) continue;
    ++parsed;
    const Result<bool> goes_on = is_unfinished_(save.path);
    if (!goes_on) {
      faults_.push_back(goes_on.error());
    } else if (*goes_on) {
      found_ = save.path;
    } else {
      finished_.insert(save.key);
      ++unstored_;
    }
  }
  // On the way too, since a long search may be broken off.
  constexpr int most_unstored = 500;
  if (unstored_ < (is_done() ? 1 : most_unstored)) return;
  unstored_ = 0;
  store_finished();
}

void UnfinishedSearch::store_finished() const {
  std::string keys;
  for (const ListedSave& save : saves_) {
    if (finished_.contains(save.key)) keys += save.key + "\n";
  }
  if (!cache_file_.empty()) std::ignore = replace_file(cache_file_, keys);
}

}  // namespace ludo
