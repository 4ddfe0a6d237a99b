#include "app/own_files.hpp"

#include <filesystem>

#include <unistd.h>

#include "base/environment.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

/// Searches PATH as a shell does. POSIX has no call that gives a program its own path.
std::filesystem::path program_path(const std::string& called_as) {
  const std::string search = environment_variable("PATH");
  if (called_as.find('/') != std::string::npos || search.empty()) return called_as;
  for (const std::string_view folder : split(search, ':')) {
    auto path = std::filesystem::path(folder) / called_as;
    std::error_code ignored;
    if (access(path.c_str(), X_OK) == 0 && std::filesystem::is_regular_file(path, ignored))
      return path;
  }
  return {};
}

}  // namespace

std::string locale_folder(const std::string& called_as) {
  std::error_code error;
  const auto folder = std::filesystem::canonical(program_path(called_as), error).parent_path();
  for (const char* relative : {"ludo-locale", LUDO_BIN_TO_LOCALE_DIR}) {
    std::error_code ignored;
    if (!error && std::filesystem::is_directory(folder / relative, ignored))
      return folder / relative;
  }
  return LUDO_LOCALE_DIR;
}

}  // namespace ludo
