// The one place where the program waits. Asio stays behind this header, as it is slow to compile.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

namespace asio {
class io_context;  // NOLINT(readability-identifier-naming)
}

namespace ludo {

using Clock = std::chrono::steady_clock;
using Task = std::function<void()>;

/// Every task runs on the thread that calls run(), except the jobs given to work().
class EventLoop {
public:
  EventLoop();
  EventLoop(const EventLoop&) = delete;
  EventLoop& operator=(const EventLoop&) = delete;
  /// Waits for a job that has begun, and drops the other jobs.
  ~EventLoop();

  /// Returns after stop(), or when nothing is left to wait for. A task's exception is thrown on.
  void run();
  void stop();

  void post(Task task);

  /// Runs `job` on a worker thread, after any earlier jobs, and then `then` on the loop.
  void work(Task job, Task then);

  /// For the classes that wrap a part of Asio.
  asio::io_context& context();

private:
  struct State;
  std::unique_ptr<State> state_;
};

/// A member for objects that hand tasks to the loop and may be gone before the tasks run.
class Lifetime {
public:
  Lifetime() = default;
  Lifetime(const Lifetime&) = delete;
  Lifetime& operator=(const Lifetime&) = delete;
  ~Lifetime() = default;

  /// The task, made to do nothing once this object is gone or renewed.
  template <typename Function>
  auto guard(Function function) const {
    return
        [alive = std::weak_ptr(token_), function = std::move(function)](const auto&... arguments) {
          if (!alive.expired()) function(arguments...);
        };
  }

  void renew() { token_ = std::make_shared<char>(); }

private:
  std::shared_ptr<char> token_ = std::make_shared<char>();
};

/// Runs one task later. Setting the timer again, or destroying it, cancels that task.
class Timer {
public:
  explicit Timer(EventLoop& loop);
  ~Timer();

  void set(Clock::time_point when, Task task);
  void cancel();

private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Waits for input on a descriptor that it neither owns, reads nor changes.
class InputWatch {
public:
  InputWatch(EventLoop& loop, int descriptor);
  ~InputWatch();

  /// Runs the task once, when a read would not wait: there is input, its end, or an error.
  void when_ready(Task task);

private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Turns signals into tasks for as long as the watch lives, and then puts their earlier handlers
/// back. So of two watches for one signal, the later must end first.
class SignalWatch {
public:
  /// A signal that the program was started to ignore, as under nohup, stays ignored.
  SignalWatch(EventLoop& loop, const std::vector<int>& signals, std::function<void(int)> handler);
  ~SignalWatch();

private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace ludo
