// Not Asio's signal_set, which must be a signal's only user. The terminal's modes need handlers for
// some of the same signals, and Asio 1.22 offers no SA_RESTART.
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <thread>
#include <tuple>

#include <fcntl.h>
#include <unistd.h>

#include "base/files/file.hpp"
#include "io/event_loop.hpp"

namespace ludo {
namespace {

/// The pipe to which the handler writes each signal's number, or 0 for none.
std::array<std::atomic<int>, NSIG> pipe_of_signal;
std::atomic<int> running_handlers = 0;

void pass_signal_on(int signal) {
  const int code = errno;
  const auto number = static_cast<unsigned char>(signal);
  ++running_handlers;
  if (const int pipe = pipe_of_signal[signal]; pipe != 0) std::ignore = write(pipe, &number, 1);
  --running_handlers;
  errno = code;
}

std::array<File, 2> make_signal_pipe() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw std::system_error(errno, std::generic_category(), "pipe");
  for (const int end : ends) {
    fcntl(end, F_SETFD, FD_CLOEXEC);
    fcntl(end, F_SETFL, O_NONBLOCK);
  }
  return {File(ends[0]), File(ends[1])};
}

}  // namespace

struct SignalWatch::State {
  /// How a signal was handled before this watch.
  struct Earlier {
    int signal;
    int pipe;
    struct sigaction action = {};
  };

  State(EventLoop& loop, std::function<void(int)> on_signal)
      : input(loop, ends[0].descriptor()), handler(std::move(on_signal)) {}

  void wait() {
    input.when_ready([this] {
      unsigned char signal = 0;
      const bool has_come = read(ends[0].descriptor(), &signal, 1) == 1;
      wait();
      if (has_come) handler(signal);
    });
  }

  std::array<File, 2> ends = make_signal_pipe();
  InputWatch input;
  std::function<void(int)> handler;
  std::vector<Earlier> earlier;
};

SignalWatch::SignalWatch(EventLoop& loop, const std::vector<int>& signals,
                         std::function<void(int)> handler)
    : state_(std::make_unique<State>(loop, std::move(handler))) {
  struct sigaction action{};
  action.sa_handler = pass_signal_on;
  // Or a signal would interrupt a write to the terminal half way.
  action.sa_flags = SA_RESTART;
  sigfillset(&action.sa_mask);
  for (const int signal : signals) {
    State::Earlier earlier{signal, pipe_of_signal[signal]};
    sigaction(signal, nullptr, &earlier.action);
    if (earlier.action.sa_handler == SIG_IGN) continue;
    state_->earlier.push_back(earlier);
    pipe_of_signal[signal] = state_->ends[1].descriptor();
    sigaction(signal, &action, nullptr);
  }
  state_->wait();
}

SignalWatch::~SignalWatch() {
  for (const State::Earlier& earlier : state_->earlier) {
    sigaction(earlier.signal, &earlier.action, nullptr);
    pipe_of_signal[earlier.signal] = earlier.pipe;
  }
  // A handler on another thread must not write to whichever file gets the pipe's descriptor next.
  while (running_handlers > 0) std::this_thread::yield();
}

}  // namespace ludo
