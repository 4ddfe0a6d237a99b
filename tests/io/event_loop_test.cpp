#include "io/event_loop.hpp"

#include <array>
#include <csignal>
#include <stdexcept>
#include <thread>

#include <fcntl.h>
#include <unistd.h>

#include "base/files/file.hpp"
#include "support/check.hpp"

namespace ludo::test {
namespace {

TEST_CASE("a job runs on another thread, and what follows it on the loop's") {
  EventLoop loop;
  std::thread::id job;
  std::thread::id then;
  loop.work([&] { job = std::this_thread::get_id(); }, [&] { then = std::this_thread::get_id(); });
  loop.run();
  CHECK(job != std::thread::id());
  CHECK(job != then);
  CHECK(then == std::this_thread::get_id());
}

TEST_CASE("a job's exception comes out of run") {
  EventLoop loop;
  loop.work([] { throw std::runtime_error("oops"); }, [] {});
  CHECK_THROWS_WITH(loop.run(), "oops");
}

TEST_CASE("a timer runs only its latest task") {
  EventLoop loop;
  Timer timer(loop);
  Timer cancelled(loop);
  std::string ran;
  timer.set(Clock::now(), [&] { ran += "first"; });
  timer.set(Clock::now(), [&] { ran += "second"; });
  cancelled.set(Clock::now(), [&] { ran += "cancelled"; });
  cancelled.cancel();
  loop.run();
  CHECK(ran == "second");
}

TEST_CASE("watching a descriptor leaves it open and blocking") {
  std::array<int, 2> ends{};
  REQUIRE(pipe(ends.data()) == 0);
  const File reader(ends[0]);
  const File writer(ends[1]);
  EventLoop loop;
  std::string received;
  {
    InputWatch watch(loop, reader.descriptor());
    watch.when_ready([&] { received = read_some(reader.descriptor()).value(); });
    CHECK(write_all(writer.descriptor(), "key").has_value());
    loop.run();
  }
  CHECK(received == "key");
  CHECK(fcntl(reader.descriptor(), F_GETFL) == O_RDONLY);
}

TEST_CASE("a plain file is always ready, even at its end") {
  const File file(open(TESTS_DIR "/CMakeLists.txt", O_RDONLY));
  lseek(file.descriptor(), 0, SEEK_END);
  EventLoop loop;
  InputWatch watch(loop, file.descriptor());
  bool is_ready = false;
  watch.when_ready([&] { is_ready = true; });
  loop.run();
  CHECK(is_ready);
}

TEST_CASE("a signal becomes a task") {
  EventLoop loop;
  int received = 0;
  const SignalWatch watch(loop, {SIGUSR1}, [&](int signal) {
    received = signal;
    loop.stop();
  });
  raise(SIGUSR1);
  loop.run();
  CHECK(received == SIGUSR1);
}

TEST_CASE("a signal has its earlier handler again after a watch") {
  static volatile std::sig_atomic_t was_handled = 0;
  const auto before = std::signal(SIGUSR1, [](int) { was_handled = 1; });
  EventLoop loop;
  std::string received;
  {
    const SignalWatch outer(loop, {SIGUSR1}, [&](int) {
      received += "outer";
      loop.stop();
    });
    {
      const SignalWatch inner(loop, {SIGUSR1}, [&](int) { received += "inner"; });
    }
    raise(SIGUSR1);
    loop.run();
  }
  CHECK(received == "outer");
  CHECK(was_handled == 0);
  raise(SIGUSR1);
  CHECK(was_handled == 1);
  std::signal(SIGUSR1, before);
}

}  // namespace
}  // namespace ludo::test
