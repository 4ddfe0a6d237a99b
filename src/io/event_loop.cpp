#include "io/event_loop.hpp"

#include <csignal>
#include <exception>

#include <asio/executor_work_guard.hpp>
#include <asio/io_context.hpp>
#include <asio/posix/stream_descriptor.hpp>
#include <asio/post.hpp>
#include <asio/signal_set.hpp>
#include <asio/steady_timer.hpp>
#include <asio/thread_pool.hpp>
#include <fcntl.h>

namespace ludo {

struct EventLoop::State {
  asio::io_context context{1};
  std::unique_ptr<asio::thread_pool> worker;  // after the context, to which its jobs post
};

EventLoop::EventLoop() : state_(std::make_unique<State>()) {}

EventLoop::~EventLoop() = default;

void EventLoop::run() {
  state_->context.restart();
  state_->context.run();
}

void EventLoop::stop() {
  state_->context.stop();
}

void EventLoop::post(Task task) {
  asio::post(state_->context, std::move(task));
}

void EventLoop::work(Task job, Task then) {
  if (!state_->worker) state_->worker = std::make_unique<asio::thread_pool>(1);
  asio::post(*state_->worker, [busy = asio::make_work_guard(state_->context), job = std::move(job),
                               then = std::move(then)]() mutable {
    try {
      job();
    } catch (...) {
      then = [error = std::current_exception()] { std::rethrow_exception(error); };
    }
    asio::post(busy.get_executor(), std::move(then));
  });
}

asio::io_context& EventLoop::context() {
  return state_->context;
}

struct Timer::State {
  explicit State(EventLoop& loop) : timer(loop.context()) {}

  asio::steady_timer timer;
  // Asio can't cancel a wait that has just expired.
  Lifetime lifetime;
};

Timer::Timer(EventLoop& loop) : state_(std::make_unique<State>(loop)) {}

Timer::~Timer() = default;

void Timer::set(Clock::time_point when, Task task) {
  state_->lifetime.renew();
  state_->timer.expires_at(when);
  state_->timer.async_wait(
      state_->lifetime.guard([task = std::move(task)](asio::error_code) { task(); }));
}

void Timer::cancel() {
  state_->lifetime.renew();
  state_->timer.cancel();
}

struct InputWatch::State {
  explicit State(EventLoop& loop) : stream(loop.context()) {}

  asio::posix::stream_descriptor stream;
  Lifetime lifetime;
};

InputWatch::InputWatch(EventLoop& loop, int descriptor) : state_(std::make_unique<State>(loop)) {
  // If assign fails, every wait ends at once and the caller's read finds the cause.
  asio::error_code ignored;
  state_->stream.assign(descriptor, ignored);  // NOLINT(bugprone-unused-return-value)
}

InputWatch::~InputWatch() {
  state_->stream.release();
}

void InputWatch::when_ready(Task task) {
  // Asio makes the descriptor non-blocking. A terminal's descriptor is shared with our own output
  // and with the shell, and waiting doesn't need that mode, so its flags are put back.
  const int descriptor = state_->stream.native_handle();
  const int flags = fcntl(descriptor, F_GETFL);
  // A plain file can't be waited for: that ends in an error, and the file is always ready.
  state_->stream.async_wait(
      asio::posix::stream_descriptor::wait_read,
      state_->lifetime.guard([task = std::move(task)](asio::error_code) { task(); }));
  if (flags >= 0) fcntl(descriptor, F_SETFL, flags);
}

struct SignalWatch::State {
  State(EventLoop& loop, std::function<void(int)> on_signal)
      : set(loop.context()), handler(std::move(on_signal)) {}

  asio::signal_set set;
  std::function<void(int)> handler;
  Lifetime lifetime;

  void wait() {
    set.async_wait(lifetime.guard([this](asio::error_code error, int signal) {
      if (error) return;
      wait();
      handler(signal);
    }));
  }
};

SignalWatch::SignalWatch(EventLoop& loop, const std::vector<int>& signals,
                         std::function<void(int)> handler)
    : state_(std::make_unique<State>(loop, std::move(handler))) {
  for (const int signal : signals) {
    struct sigaction action{};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler == SIG_IGN) continue;
    state_->set.add(signal);
    // Asio's handler would interrupt a write to the terminal half way.
    sigaction(signal, nullptr, &action);
    action.sa_flags |= SA_RESTART;
    sigaction(signal, &action, nullptr);
  }
  state_->wait();
}

SignalWatch::~SignalWatch() = default;

}  // namespace ludo
