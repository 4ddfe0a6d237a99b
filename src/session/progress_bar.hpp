#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace ludo {

/// One line on standard error, if that is a terminal. It is wiped at the end.
class ProgressBar {
public:
  /// `done` counts the units finished earlier, which the estimate of the time left ignores.
  explicit ProgressBar(std::string unit, std::uint64_t done = 0);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  void show(std::uint64_t done, std::uint64_t total);

private:
  using Clock = std::chrono::steady_clock;

  std::string time_left(std::uint64_t done, std::uint64_t total) const;

  std::string unit_;
  std::uint64_t done_at_start_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point next_ = start_;
  int columns_drawn_ = 0;
};

}  // namespace ludo
