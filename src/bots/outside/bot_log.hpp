#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/files/file.hpp"

namespace ludo {

/// The record of what was said to and by outside bots. Any thread may add to it.
class BotLog {
public:
  /// The sign between a bot's name and the text.
  enum class Entry : char { sent = '<', answer = '>', errors = '!', fault = '#' };

  /// Appends to the file, so that a mistyped file name destroys nothing.
  static Result<std::shared_ptr<BotLog>> open(const std::string& path);

  BotLog(std::string path, File file) : path_(std::move(path)), file_(std::move(file)) {}

  void add(std::string_view bot, Entry entry, std::string_view line);

  /// Why lines are missing from the file, if any are.
  std::optional<Error> write_error() const;

private:
  mutable std::mutex mutex_;
  std::string path_;
  File file_;
  std::optional<Error> write_error_;
};

}  // namespace ludo
