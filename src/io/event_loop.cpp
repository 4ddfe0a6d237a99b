#include "io/event_loop.hpp"

#include <exception>

#include <asio/executor_work_guard.hpp>
#include <asio/io_context.hpp>
#include <asio/posix/stream_descriptor.hpp>
#include <asio/post.hpp>
#include <asio/steady_timer.hpp>
#include <asio/thread_pool.hpp>
#include <fcntl.h>

#include "base/files/file.hpp"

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
  State(EventLoop& loop, int watched) : stream(loop.context()), descriptor(watched) {}

  asio::posix::stream_descriptor stream;
  int descriptor;
  Lifetime lifetime;
};

InputWatch::InputWatch(EventLoop& loop, int descriptor)
    : state_(std::make_unique<State>(loop, descriptor)) {
  // If assign fails, every wait ends at once and the caller's read finds the cause.
  asio::error_code ignored;
  state_->stream.assign(descriptor, ignored);
}

InputWatch::~InputWatch() {
  state_->stream.release();
}

void InputWatch::when_ready(Task task) {
  const Task guarded = state_->lifetime.guard(std::move(task));
  // Asio can't wait for a plain file, which always has input.
  if (has_input(state_->descriptor)) {
    asio::post(state_->stream.get_executor(), guarded);
    return;
  }
  // Asio before 1.31 makes the descriptor non-blocking. A terminal's descriptor is shared with our
  // own output and with the shell, and waiting doesn't need that mode, so its flags are put back.
  const int flags = fcntl(state_->descriptor, F_GETFL);
  state_->stream.async_wait(asio::posix::stream_descriptor::wait_read,
                            [guarded](asio::error_code) { guarded(); });
  if (flags >= 0) fcntl(state_->descriptor, F_SETFL, flags);
}

}  // namespace ludo
