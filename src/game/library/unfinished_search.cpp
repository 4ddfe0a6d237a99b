#include "game/library/unfinished_search.hpp"

#include <tuple>
#include <utility>

#include "base/files/folders.hpp"
#include "base/text/text.hpp"
#include "rules/words.hpp"

namespace ludo {

UnfinishedSearch::UnfinishedSearch(const Library& library)
    : cache_file_(library.cache_file().empty() ? "" : library.cache_file() + ".finished") {
  if (auto saves = library.list()) {
    saves_ = std::move(*saves);
  } else {
    add_fault(saves.error(), library.folder());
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
    const Result<bool> unfinished = is_unfinished(save.path);
    if (!unfinished) {
      add_fault(unfinished.error(), save.path);
    } else if (*unfinished) {
      found_ = save.path;
    } else {
      finished_.insert(save.key);
      ++unstored_;
    }
  }
  // The cache is also stored during the search, since a long search may be broken off.
  constexpr int most_unstored = 500;
  if (unstored_ < (is_done() ? 1 : most_unstored)) return;
  unstored_ = 0;
  store_finished();
}

void UnfinishedSearch::add_fault(const Error& fault, const std::string& path) {
  faults_.push_back(fault);
  if (faults_.size() > 1) return;
  const std::string folder = printable(path.substr(0, path.rfind('/') + 1));
  short_fault_ = fault.message.substr(fault.message.starts_with(folder) ? folder.size() : 0);
}

void UnfinishedSearch::store_finished() const {
  std::string keys;
  for (const ListedSave& save : saves_) {
    if (finished_.contains(save.key)) keys += save.key + "\n";
  }
  if (!cache_file_.empty()) std::ignore = replace_file(cache_file_, keys);
}

}  // namespace ludo
