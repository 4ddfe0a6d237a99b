#pragma once

#include <chrono>
#include <string>
#include <thread>

#include "base/files/file.hpp"

namespace ludo::test {

/// Whether the condition comes true within half a minute.
template <typename Condition>
bool comes_true(const Condition& condition) {
  for (int tries = 0; tries < 3000; ++tries) {
    if (condition()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return false;
}

inline std::string text_at(const std::string& path) {
  return read_file(path, 32 * megabyte).value_or("");
}

/// The number of a process, once it has written that to the file.
inline std::string wait_for_process(const std::string& path) {
  comes_true([&] { return text_at(path).ends_with('\n'); });
  return std::to_string(std::stoi(text_at(path)));
}

/// One that has died and waits to be reaped is not.
inline bool is_running(const std::string& process) {
  const std::string status = text_at("/proc/" + process + "/stat");
  return !status.empty() && status.find(") Z ") == std::string::npos;
}

}  // namespace ludo::test
