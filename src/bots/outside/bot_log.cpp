#include "bots/outside/bot_log.hpp"

#include <cerrno>

#include <fcntl.h>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"

namespace ludo {

Result<std::shared_ptr<BotLog>> BotLog::open(const std::string& path) {
  File file(::open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
  if (!file.is_open()) {
    return failed_at(path, {tr("can't be written: {cause}", "cause"_a = system_message(errno))});
  }
  return std::make_shared<BotLog>(path, std::move(file));
}

void BotLog::add(std::string_view bot, Entry entry, std::string_view line) {
  const std::string text =
      fmt::format("{} {} {}\n", bot, static_cast<char>(entry), printable(line));
  const std::scoped_lock lock(mutex_);
  if (const auto written = write_all(file_.descriptor(), text); !written) {
    write_error_ = written.error().at(path_);
  }
}

std::optional<Error> BotLog::write_error() const {
  const std::scoped_lock lock(mutex_);
  return write_error_;
}

}  // namespace ludo
