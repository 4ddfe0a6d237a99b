#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace ludo {

/// A thread for jobs that may block, such as writing to a terminal that is stuck. The jobs run in
/// order, and must not throw.
class Worker {
public:
  Worker();
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  /// Waits for every job.
  ~Worker();

  void post(std::function<void()> job);
  /// Waits until every job is done.
  void wait();

private:
  void run();

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::function<void()>> jobs_;  ///< the first job is the one that runs
  bool stopping_ = false;
  std::thread thread_;  // last, so that the other members are ready when the thread starts
};

}  // namespace ludo
