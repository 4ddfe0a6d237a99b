#pragma once

#include <string>

#include <termios.h>

namespace ludo {

/// Restores the terminal if the program crashes, when no destructor runs and curses can't be
/// called. Only one may exist at a time.
class CrashGuard {
public:
  /// `reset` is written to the terminal, and then it gets `modes` back.
  CrashGuard(const std::string& reset, const termios& modes);
  CrashGuard(const CrashGuard&) = delete;
  CrashGuard& operator=(const CrashGuard&) = delete;
  ~CrashGuard();
};

}  // namespace ludo
