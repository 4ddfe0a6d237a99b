// The real program, running beside the test with a pipe for its input.
#pragma once

#include <csignal>
#include <optional>
#include <string>
#include <string_view>

#include <sys/types.h>

#include "base/files/file.hpp"
#include "support/program/program.hpp"

namespace ludo::test {

class Process {
public:
  Process(const Home& home, const Words& arguments, std::string_view input = "");
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  void type(std::string_view lines) const;
  /// More Enters than a game takes.
  void play_on() const { type(std::string(20'000, '\n')); }
  void end_input() { input_ = File(); }
  void send_signal(int signal) const { kill(child_, signal); }

  /// Each wait throws, with the output in its message, if nothing comes of it in half a minute.
  void wait_for(std::string_view text) const;
  int wait_for_exit();
  /// As by kill -9.
  void crash();
  /// The port in the first address that it prints.
  std::string port() const;

  /// Standard output and standard error.
  std::string output() const { return contents_of(streams_ / "out"); }
  pid_t pid() const { return child_; }

private:
  TempFolder streams_;
  File input_;
  File unread_;  ///< kept open, so that typing to a program that has ended is no error
  pid_t child_ = 0;
  std::optional<int> status_;
};

}  // namespace ludo::test
