// Another program, spoken to through pipes that never make us wait.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include <sys/types.h>

#include "base/error.hpp"
#include "base/files/file.hpp"

namespace ludo {

/// It has a session of its own, so the terminal and its signals are out of its reach. It is killed,
/// with all that it started, when this object ends or this program dies.
class ChildProcess {
public:
  enum class Stream : std::uint8_t { output, errors };

  /// The shell runs the command.
  static Result<std::unique_ptr<ChildProcess>> start(const std::string& command);

  ChildProcess() = default;
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  /// Removes from `bytes` as many as it takes.
  void send(std::string& bytes);
  void close_input() { input_ = File(); }

  /// What has arrived: nothing if nothing has, and an empty text once at the stream's end.
  std::optional<std::string> receive(Stream stream);

  /// Until there is something to receive, or room to send, or the time is up.
  void wait(std::chrono::milliseconds most, bool to_send) const;

  /// How it ended, in English words, once it has.
  std::optional<std::string> ending() const;

private:
  pid_t id_ = -1;
  File input_;
  File input_reader_;  ///< never read; while it is open, no write raises SIGPIPE
  File output_;
  File errors_;
  File lifeline_;
};

}  // namespace ludo
