// Reading words and numbers as people type them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Marks a text for translation where it is written; it is translated where it is shown.
#define N_(text) text
// The same with a context, as trc() has. The result is only for translated().
#define NC_(context, text) context "\4" text

namespace ludo {

/// The form in which names are compared: lower case, with '_' for '-'.
std::string folded(std::string_view word);
bool same_word(std::string_view a, std::string_view b);

bool is_space(char letter);
std::string_view trimmed(std::string_view text);
/// The trimmed pieces between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);

/// A line's first word, and the rest of it, both trimmed.
struct FirstWord {
  explicit FirstWord(std::string_view line);
  bool is(std::string_view other) const { return same_word(word, other); }

  std::string_view word;
  std::string_view rest;
};

/// A decimal number. A number too large for an int gives the nearest int, which no range allows.
std::optional<int> parse_int(std::string_view word);
/// true, yes or on; false, no or off.
std::optional<bool> parse_truth(std::string_view word);

}  // namespace ludo
