#pragma once

#include <cstddef>
#include <functional>

namespace ludo {

int count_cores();

/// Calls `job` with each index below `count`, on the caller's thread and others. It returns when
/// all calls are done.
void run_on_threads(int threads, std::size_t count, const std::function<void(std::size_t)>& job);

}  // namespace ludo
