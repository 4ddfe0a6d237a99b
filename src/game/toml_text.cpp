#include "game/toml_text.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "base/encoding.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

bool is_bare(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
         (letter >= '0' && letter <= '9') || letter == '_' || letter == '-';
}

bool is_bare_word(std::string_view word) {
  return !word.empty() && std::ranges::all_of(word, is_bare);
}

std::size_t string_length(std::string_view text) {
  const char quote = text.front();
  const std::string triple(3, quote);
  const bool multiline = text.starts_with(triple);
  for (std::size_t i = multiline ? 3 : 1; i < text.size(); ++i) {
    if (text[i] == '\\' && quote == '"') {
      ++i;
    } else if (!multiline && (text[i] == quote || text[i] == '\n')) {
      return i + 1;
    } else if (multiline && text.substr(i).starts_with(triple)) {
      // Quotes just before the closing three belong to the string.
      return std::min(text.find_first_not_of(quote, i), text.size());
    }
  }
  return text.size();
}

/// Takes a string, a comment, a bare word or one other character off the front.
std::string_view take_token(std::string_view& text) {
  std::size_t length = 1;
  if (text.front() == '"' || text.front() == '\'') {
    length = string_length(text);
  } else if (text.front() == '#') {
    length = std::min(text.find('\n'), text.size());
  } else if (is_bare(text.front())) {
    length = std::ranges::find_if_not(text, is_bare) - text.begin();
  }
  const std::string_view token = text.substr(0, length);
  text.remove_prefix(length);
  return token;
}

}  // namespace

std::optional<std::size_t> first_deep_line(std::string_view text) {
  constexpr int deepest = 16;
  std::size_t line = 1;
  int brackets = 0;
  int dots = 0;
  while (!text.empty()) {
    const std::string_view token = take_token(text);
    if (token == "[" || token == "{") ++brackets;
    if (token == "]" || token == "}") brackets = std::max(0, brackets - 1);
    if (token == ".") ++dots;
    if (token == "\n" || token == "," || token == "=") dots = 0;
    if (brackets > deepest || dots > deepest) return line;
    line += std::ranges::count(token, '\n');
  }
  return std::nullopt;
}

std::string tidied_toml(std::string text) {
  text = with_plain_spaces(std::move(text));
  for (const char* quote : {"“", "”", "„"}) replace_all(text, quote, "\"");
  for (const char* quote : {"‘", "’"}) replace_all(text, quote, "'");
  std::string result;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view token = take_token(rest);
    const bool is_truth = same_word(token, "true") || same_word(token, "false");
    result += is_truth ? folded(token) : std::string(token);
  }
  return result;
}

std::optional<std::string> mended_line(std::string_view text, std::size_t line) {
  const auto lines = split(text, '\n');
  if (line == 0 || line > lines.size()) return std::nullopt;
  const std::string_view written = trimmed(lines[line - 1].substr(0, lines[line - 1].find('#')));
  const auto sign = written.find_first_of("=:");
  if (sign == std::string_view::npos) return std::nullopt;
  std::string key(trimmed(written.substr(0, sign)));
  const bool has_spaces = key.find(' ') != std::string::npos;
  std::ranges::replace(key, ' ', '_');
  std::string_view value = trimmed(written.substr(sign + 1));
  const bool bracketed = value.starts_with('[') && value.ends_with(']');
  if (bracketed) value = value.substr(1, value.size() - 2);

  std::vector<std::string> items;
  bool lacks_quotes = false;
  for (const std::string_view word : split(value, ',')) {
    if (!is_bare_word(key) || !is_bare_word(word)) return std::nullopt;
    const bool stands_alone = parse_int(word) || word == "true" || word == "false";
    items.push_back(stands_alone ? std::string(word) : fmt::format("\"{}\"", word));
    lacks_quotes |= !stands_alone;
  }
  const bool is_list = bracketed || items.size() > 1;
  if (!lacks_quotes && !has_spaces && is_list == bracketed && written[sign] == '=') {
    return std::nullopt;
  }
  return is_list ? fmt::format("{} = [{}]", key, fmt::join(items, ", "))
                 : fmt::format("{} = {}", key, items.front());
}

}  // namespace ludo
