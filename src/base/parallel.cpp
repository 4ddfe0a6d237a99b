#include "base/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <utility>
#include <vector>

namespace ludo {

int count_cores() {
  return static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
}

void run_on_threads(int threads, std::size_t count, const std::function<void(std::size_t)>& job) {
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t index = next++; index < count; index = next++) job(index);
  };
  std::vector<std::future<void>> helpers;
  for (int thread = 1; thread < threads && std::cmp_less(thread, count); ++thread)
    helpers.push_back(std::async(std::launch::async, work));
  work();
  for (auto& helper : helpers) helper.get();
}

}  // namespace ludo
