#include "game/library/library.hpp"

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <filesystem>
#include <optional>
#include <unordered_set>
#include <utility>

#include <fmt/format.h>
#include <sys/stat.h>

#include "base/dice.hpp"
#include "base/files/binary_file.hpp"
#include "base/files/file.hpp"
#include "base/files/folders.hpp"
#include "base/text/text.hpp"
#include "base/timestamp.hpp"
#include "game/library/play_times.hpp"

namespace ludo {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view save_extension = ".jsonl";

fs::path real_path(const std::string& path) {
  std::error_code ignored;
  return fs::weakly_canonical(fs::absolute(path, ignored), ignored);
}

/// A save's name in the play log. For a save in `folder`, the name holds when the folder moves.
std::string name_in(const std::string& folder, const std::string& path) {
  const fs::path target = real_path(path);
  return printable(
      (target.parent_path() == real_path(folder) ? target.filename() : target).string());
}

/// See ListedSave::key. Nothing for a file that is no game: a link whose game was deleted is no
/// fault, and nor is a file that is just being made.
std::optional<std::string> key_of_save(const fs::path& path) {
  struct stat status{};
  if (path.extension() != save_extension) return std::nullopt;
  // A file that we may not look at is listed, since reading it will name the cause.
  if (stat(path.c_str(), &status) != 0)
    return errno == EACCES ? std::optional(printable(path.string())) : std::nullopt;
  if (!S_ISREG(status.st_mode) || status.st_size == 0) return std::nullopt;
  std::error_code ignored;
  const auto written = fs::last_write_time(path, ignored).time_since_epoch();
  return fmt::format("{} {} {} {} {}", status.st_dev, status.st_ino, status.st_size,
                     status.st_ctime, static_cast<std::uint64_t>(written.count()));
}

}  // namespace

Library::Library() : Library(data_folder() + "/games", cache_folder() + "/summaries") {}

Library::Library(std::string folder, std::string cache_file)
    : folder_(std::move(folder)), cache_file_(std::move(cache_file)) {}

std::string Library::new_path() const {
  return fmt::format("{}/{}-{:08x}{}", folder_, local_time(time_now(), "%Y-%m-%d-%H%M%S"),
                     static_cast<std::uint32_t>(fresh_seed()), save_extension);
}

void Library::include(Journal& journal) const {
  link_to(journal.path());
  note_played(journal.path());
  journal.set_fallback_path(new_path());
  // Noted again on closing, since another window may have opened a game meanwhile.
  journal.when_closed([library = *this](const std::string& path) { library.note_played(path); });
}

void Library::link_to(const std::string& path) const {
  const fs::path target = real_path(path);
  if (target.empty() ||
      (target.extension() == save_extension && target.parent_path() == real_path(folder_))) {
    return;
  }
  // The link is named after the path, so that resuming a game again adds no second link.
  const std::string link =
      fmt::format("{}/elsewhere-{}{}", folder_, fingerprint(target.string()), save_extension);
  if (std::error_code ignored; make_folders_for(link)) fs::create_symlink(target, link, ignored);
}

void Library::note_played(const std::string& path) const {
  note_play_time(play_log(), name_in(folder_, path));
}

Result<std::vector<ListedSave>> Library::list() const {
  const PlayTimes times = read_play_times(play_log());
  const std::string now = time_now();
  std::vector<ListedSave> saves;
  std::error_code error;
  for (fs::directory_iterator entry(folder_, error); entry != fs::directory_iterator();
       entry.increment(error)) {
    auto key = key_of_save(entry->path());
    if (!key) continue;
    std::error_code ignored;
    const bool is_link = entry->is_symlink(ignored);
    std::string path = (is_link ? real_path(entry->path()) : entry->path()).string();
    if (path.empty()) path = entry->path().string();
    const auto noted =
        times.find(is_link ? name_in(folder_, path) : printable(entry->path().filename().string()));
    PlayTime played = noted != times.end() ? noted->second : peek_start_time(path, now);
    saves.push_back(
        {std::move(path), std::move(played.stamp), std::move(*key), std::move(played.order)});
  }
  if (error && error != std::errc::no_such_file_or_directory)
    return failed_at(folder_, {unreadable(error.value()).value().message, Error::Kind::failure});
  // Saves with no known time go by name, as new_path() puts the time in it; linked saves come last.
  std::ranges::sort(saves, [&](const ListedSave& a, const ListedSave& b) {
    if (a.order != b.order) return a.order > b.order;
    const bool is_inside = a.path.starts_with(folder_);
    return is_inside == b.path.starts_with(folder_) ? a.path > b.path : is_inside;
  });
  std::unordered_set<std::string> seen;
  std::erase_if(saves, [&](const ListedSave& save) { return !seen.insert(save.key).second; });
  return saves;
}

}  // namespace ludo
