// doctest, and what it needs to print our values.
#pragma once

#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include <doctest/doctest.h>

template <typename T>
struct doctest::StringMaker<std::vector<T>> {
  static String convert(const std::vector<T>& values) {
    String text = "[ ";
    for (const T& value : values) text += toString(value) + " ";
    return text + "]";
  }
};

namespace ludo::test {

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

}  // namespace ludo::test

/// On failure it prints the whole text.
#define CHECK_HAS(text, part)                                          \
  do {                                                                 \
    const std::string whole_text(text);                                \
    CHECK_MESSAGE(ludo::test::contains(whole_text, part), whole_text); \
  } while (false)
