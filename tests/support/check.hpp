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

struct Holding {
  std::string part;

  friend std::ostream& operator<<(std::ostream& out, const Holding& holding) {
    return out << "a text with " << holding.part;
  }
};

struct Text {
  std::string whole;

  friend bool operator==(const Text& text, const Holding& holding) {
    return contains(text.whole, holding.part);
  }
  friend std::ostream& operator<<(std::ostream& out, const Text& text) { return out << text.whole; }
};

}  // namespace ludo::test

/// On failure it prints the whole text.
#define CHECK_HAS(text, part) CHECK(ludo::test::Text{text} == ludo::test::Holding{part})
