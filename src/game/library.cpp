#include "game/library.hpp"

#include <algorithm>
#include <ctime>
#include <filesystem>
#include <tuple>
#include <unordered_set>

#include <fmt/chrono.h>
#include <sys/stat.h>

#include "base/folders.hpp"
#include "base/translate.hpp"
#include "game/summary_cache.hpp"

namespace ludo {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view save_extension = ".jsonl";

struct Found {
  std::string path;
  std::string key;  ///< the same for two names of one file, and different after any change to it
  std::pair<std::time_t, long> modified;
};

std::vector<Found> find_saves(const std::string& folder) {
  std::vector<Found> found;
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(folder, ignored)) {
    const fs::path& path = entry.path();
    struct stat status{};
    // A link whose game was deleted is no fault, and nor is a file that is just being made.
    if (path.extension() != save_extension || stat(path.c_str(), &status) != 0 ||
        !S_ISREG(status.st_mode) || status.st_size == 0) {
      continue;
    }
    found.push_back(
        {entry.is_symlink(ignored) ? fs::canonical(path, ignored).string() : path.string(),
         fmt::format("{} {} {} {}.{}", status.st_dev, status.st_ino, status.st_size,
                     status.st_ctim.tv_sec, status.st_ctim.tv_nsec),
         {status.st_mtim.tv_sec, status.st_mtim.tv_nsec}});
  }
  std::ranges::sort(found, [](const Found& a, const Found& b) {
    return std::tie(a.modified, a.path) > std::tie(b.modified, b.path);
  });
  return found;
}

}  // namespace

Library::Library() : Library(data_folder() + "/games", cache_folder() + "/summaries") {}

Library::Library(std::string folder, std::string cache_file)
    : folder_(std::move(folder)), cache_file_(std::move(cache_file)) {}

std::string Library::new_path() const {
  return fmt::format("{}/{:%Y-%m-%d-%H%M%S}-{:08x}{}", folder_, fmt::localtime(std::time(nullptr)),
                     static_cast<std::uint32_t>(fresh_seed()), save_extension);
}

void Library::include(const std::string& path) const {
  std::error_code failed;
  const fs::path target = fs::weakly_canonical(fs::absolute(path, failed), failed);
  if (failed || (target.extension() == save_extension &&
                 target.parent_path() == fs::weakly_canonical(folder_, failed))) {
    return;
  }
  // Named after the path, so that resuming a game again adds no second link.
  const std::string link =
      fmt::format("{}/elsewhere-{:016x}{}", folder_, fs::hash_value(target), save_extension);
  if (make_folders_for(link)) fs::create_symlink(target, link, failed);
}

std::vector<Library::Entry> Library::entries() const {
  SummaryCache old = load_summaries(cache_file_);
  SummaryCache current;
  bool learnt = false;
  std::unordered_set<std::string> seen;
  std::vector<Entry> entries;
  for (const Found& save : find_saves(folder_)) {
    if (!seen.insert(save.key).second) continue;
    auto known = old.extract(save.key);
    auto summary = known ? std::move(known.mapped()) : read_save(save.path).map(summary_of);
    if (summary) current.emplace(save.key, *summary);
    learnt |= summary && !known;
    entries.push_back({save.path, save.modified.first, std::move(summary)});
  }
  if (learnt || !old.empty()) store_summaries(cache_file_, current);
  return entries;
}

std::vector<std::string> Library::latest_paths(std::size_t most) const {
  std::vector<std::string> paths;
  for (Found& save : find_saves(folder_)) {
    if (paths.size() < most) paths.push_back(std::move(save.path));
  }
  return paths;
}

std::vector<Summary> readable_summaries(std::vector<Library::Entry> entries,
                                        std::vector<std::string>& warnings) {
  std::vector<Summary> summaries;
  for (Library::Entry& entry : entries) {
    if (entry.summary) {
      summaries.push_back(std::move(*entry.summary));
    } else {
      warnings.push_back(tr("not counted: {cause}", "cause"_a = entry.summary.error().message));
    }
  }
  return summaries;
}

}  // namespace ludo
