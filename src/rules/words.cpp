#include "rules/words.hpp"

#include <algorithm>
#include <charconv>
#include <limits>

namespace ludo {

std::string folded(std::string_view word) {
  std::string result(word);
  for (char& letter : result) {
    // Not tolower: its answer depends on the locale.
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    if (letter == '-') letter = '_';
  }
  return result;
}

bool same_word(std::string_view a, std::string_view b) {
  return a.size() == b.size() && folded(a) == folded(b);
}

bool is_space(char letter) {
  return letter == ' ' || (letter >= '\t' && letter <= '\r');
}

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  while (true) {
    const auto end = text.find(separator);
    pieces.push_back(trimmed(text.substr(0, end)));
    if (end == std::string_view::npos) return pieces;
    text.remove_prefix(end + 1);
  }
}

FirstWord::FirstWord(std::string_view line) {
  line = trimmed(line);
  word = line.substr(0, std::ranges::find_if(line, is_space) - line.begin());
  rest = trimmed(line.substr(word.size()));
}

std::optional<int> parse_int(std::string_view word) {
  int number = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  if (error == std::errc::invalid_argument || end != word.data() + word.size()) return std::nullopt;
  if (error == std::errc::result_out_of_range) {
    return word.front() == '-' ? std::numeric_limits<int>::min() : std::numeric_limits<int>::max();
  }
  return number;
}

std::optional<bool> parse_truth(std::string_view word) {
  const std::string plain = folded(word);
  if (plain == "true" || plain == "yes" || plain == "on") return true;
  if (plain == "false" || plain == "no" || plain == "off") return false;
  return std::nullopt;
}

}  // namespace ludo
