// The lines to and from one run of an outside bot. Whatever the bot does, no call outlasts its
// limit, and no more than a line of its output is held.
#pragma once

#include <atomic>
#include <chrono>
#include <memory>
#include <string>

#include "base/child_process.hpp"
#include "base/text/line_buffer.hpp"
#include "bots/outside/bot_log.hpp"

namespace ludo {

/// How long to wait for a bot.
struct WaitLimit {
  std::chrono::milliseconds limit;
  const std::atomic<bool>& interrupted;
};

/// As much of a bot's line as a message can quote.
std::string excerpt(std::string_view line);

/// An error's message says what went wrong, and calls the bot "it".
class BotProcess {
public:
  /// `tag` stands for the bot in the log, if there is a log.
  BotProcess(std::unique_ptr<ChildProcess> child, std::string tag, std::shared_ptr<BotLog> log);

  /// Sends what there is room for, and keeps the rest for later.
  void send(const std::string& line);
  /// Waits until the bot has taken all that was sent, or has exited. Returns whether it took all.
  bool flush(WaitLimit wait_limit);
  /// Waits until the bot has taken all that was sent, and then for its next line that is not blank.
  Result<std::string> next_line(WaitLimit wait_limit);

  /// Closes the bot's input, and gives the bot time to exit.
  void dismiss(WaitLimit wait_limit);

  void note(BotLog::Entry entry, std::string_view line) const;

private:
  template <typename Done>
  bool wait_until(WaitLimit wait_limit, const Done& done);
  /// Reads the bot's standard error. Returns whether there was anything to read.
  bool take_errors();
  void take_last_errors();
  Result<std::optional<std::string>> take_line();
  std::string explain_exit(WaitLimit wait_limit);

  std::unique_ptr<ChildProcess> child_;
  std::string tag_;
  std::shared_ptr<BotLog> log_;
  std::string unsent_;
  LineBuffer lines_;
  std::string error_line_;       ///< the unfinished line of standard error
  std::string last_error_line_;  ///< the last whole error line that was not blank
  std::size_t error_bytes_ = 0;  ///< logged since the last line sent
};

}  // namespace ludo
