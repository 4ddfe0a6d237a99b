#include "base/files/folders.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <filesystem>

#include <fcntl.h>
#include <pwd.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/environment.hpp"

namespace ludo {
namespace {

std::string home_folder() {
  if (std::string home = environment_variable("HOME"); !home.empty()) return home;
  const passwd* user = getpwuid(getuid());
  return user != nullptr ? user->pw_dir : "/nonexistent";
}

std::string xdg_folder(const char* variable, const char* in_home) {
  // The specification says to ignore a relative path.
  const std::string chosen = environment_variable(variable);
  return (chosen.starts_with('/') ? chosen : home_folder() + in_home) + "/ludo";
}

}  // namespace

std::string data_folder() {
  return xdg_folder("XDG_DATA_HOME", "/.local/share");
}

std::string config_folder() {
  return xdg_folder("XDG_CONFIG_HOME", "/.config");
}

std::string cache_folder() {
  return xdg_folder("XDG_CACHE_HOME", "/.cache");
}

std::string expand_home(const std::string& path) {
  if (!path.starts_with('~')) return path;
  const std::size_t slash = std::min(path.find('/'), path.size());
  if (slash == 1) return home_folder() + path.substr(slash);
  const passwd* user = getpwnam(path.substr(1, slash - 1).c_str());
  return user != nullptr ? user->pw_dir + path.substr(slash) : path;
}

Result<> make_folders_for(const std::string& path) {
  std::filesystem::path folder;
  for (const auto& part : std::filesystem::path(path).parent_path()) {
    folder /= part;
    if (access(folder.c_str(), F_OK) != 0 && mkdir(folder.c_str(), S_IRWXU) != 0 &&
        errno != EEXIST) {
      return failure(system_message(errno));
    }
  }
  return {};
}

File open_folder_of(const std::string& path) {
  return File(
      open((std::filesystem::path(path).parent_path() / ".").c_str(), O_RDONLY | O_CLOEXEC));
}

File lock_folder_of(const std::string& path) {
  File folder = make_folders_for(path) ? open_folder_of(path) : File();
  if (folder.is_open()) flock(folder.descriptor(), LOCK_EX);
  return folder;
}

Result<> replace_file(const std::string& path, std::string_view text) {
  if (auto made = make_folders_for(path); !made) return made;
  std::error_code missing;
  const auto resolved = std::filesystem::canonical(path, missing);
  const std::string target = missing ? path : resolved.string();
  if (!missing && access(target.c_str(), W_OK) != 0) return failure(system_message(errno));

  std::string temporary_path = target + ".XXXXXX";
  const File file(mkstemp(temporary_path.data()));
  if (!file.is_open()) return failure(system_message(errno));
  if (struct stat old{}; stat(target.c_str(), &old) == 0) fchmod(file.descriptor(), old.st_mode);
  auto written = write_all(file.descriptor(), text);
  if (const int error = written ? sync_to_disk(file.descriptor()) : 0; error != 0)
    written = failure(system_message(error));
  if (written && std::rename(temporary_path.c_str(), target.c_str()) != 0)
    written = failure(system_message(errno));
  if (!written) {
    unlink(temporary_path.c_str());
    return written;
  }
  // The new name lasts only once the folder is on the disk too. Some file systems refuse the sync.
  fsync(open_folder_of(target).descriptor());
  return {};
}

}  // namespace ludo
