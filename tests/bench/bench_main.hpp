// What the benchmarks share: their arguments, their errors and their clock.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <exception>
#include <span>
#include <string>

namespace ludo::test {

/// The words after the program's name.
struct Arguments {
  std::span<char*> words;

  template <typename Number>
  Number number(std::size_t index, Number usual) const {
    return index < words.size() ? static_cast<Number>(std::stoull(words[index])) : usual;
  }
  std::string text(std::size_t index, const char* usual = "") const {
    return index < words.size() ? words[index] : usual;
  }
  std::span<char*> from(std::size_t index) const {
    return words.subspan(std::min(index, words.size()));
  }
};

/// The status is 1 if `run` throws.
inline int bench_main(int argc, char** argv, void (*run)(const Arguments&)) {
  try {
    run({{argv + 1, argv + argc}});
    return 0;
  } catch (const std::exception& error) {
    std::fflush(stdout);
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}

using Stopwatch = std::chrono::steady_clock;

inline double milliseconds_since(Stopwatch::time_point start) {
  return std::chrono::duration<double, std::milli>(Stopwatch::now() - start).count();
}

}  // namespace ludo::test
