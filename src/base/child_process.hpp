// Another program, spoken to through pipes that never make us wait.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include <sys/types.h>

#include "base/error.hpp"
#include "base/files/file.hpp"

namespace ludo {

/// The child has a session of its own, out of reach of the terminal and its signals. It is killed,
/// with all that it started, when this object is destroyed or this program dies.
class ChildProcess {
public:
  enum class Stream : std::uint8_t { output, errors };

  /// The shell runs the command.
  static Result<std::unique_ptr<ChildProcess>> start(const std::string& command);

  ChildProcess() = default;
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  /// Writes as much as the child's input pipe takes, and removes that much from `bytes`.
  void send(std::string& bytes);
  void close_input() { input_ = File(); }

  /// The bytes that have arrived: nullopt if none have, and an empty text once at the stream's end.
  std::optional<std::string> receive(Stream stream);

  /// Waits until there is something to receive, or room to send, or the time is up.
  void wait(std::chrono::milliseconds most, bool to_send) const;

  /// How the child ended, in English words; nullopt while it runs.
  std::optional<std::string> ending() const;

private:
  pid_t id_ = -1;
  File input_;
  File input_reader_;  ///< never read; while it is open, no write raises SIGPIPE
  File output_;
  File errors_;
  File watcher_pipe_;
};

}  // namespace ludo
