#include "lab/arena_saves.hpp"

#include <cerrno>
#include <filesystem>

#include <fcntl.h>

#include "base/files/file.hpp"
#include "base/text/translate.hpp"

namespace ludo {

Result<> prepare_folder(const std::string& folder) {
  std::error_code code;
  std::filesystem::create_directories(folder, code);
  if (!code) {
    for (const auto& entry : std::filesystem::directory_iterator(folder, code)) {
      if (!entry.path().filename().string().starts_with("game-")) continue;
      return failed_at(
          folder, {tr("it has games already, which are left as they are; choose another folder")});
    }
  }
  if (code)
    return failed_at(folder,
                     {tr("can't be written: {cause}", "cause"_a = system_message(code.value()))});
  return {};
}

Result<> save_game(const ArenaPlan& plan, std::uint64_t number, std::string_view text) {
  const std::string path = fmt::format("{}/game-{:0{}}.jsonl", *plan.save_folder, number,
                                       std::to_string(plan.games).size());
  const File file(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  const auto written =
      file.is_open() ? write_all(file.descriptor(), text) : failure(system_message(errno));
  if (written) return {};
  std::error_code ignored;
  if (file.is_open()) std::filesystem::remove(path, ignored);
  return failed_at(path, written.error());
}

}  // namespace ludo
