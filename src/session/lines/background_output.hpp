#pragma once

#include <mutex>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/worker.hpp"

namespace ludo {

/// Standard output for a loop that serves the network, and so must never wait for a terminal or a
/// pipe that is stuck. While 16 MB are waiting, more text is dropped.
class BackgroundOutput {
public:
  /// Like print(), but an error is that of an earlier text.
  Result<> print(std::string_view text, bool only_ascii = false);
  /// Waits until all is written.
  Result<> finish();

private:
  void write_waiting();

  std::mutex mutex_;
  std::string waiting_;
  Result<> result_;
  Worker worker_;  // last, so that it ends first
};

}  // namespace ludo
