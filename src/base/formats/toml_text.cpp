#include "base/formats/toml_text.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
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

/// None if the text ends before the string does.
std::optional<std::size_t> string_length(std::string_view text) {
  const char quote = text.front();
  const std::string triple(3, quote);
  const bool multiline = text.starts_with(triple);
  for (std::size_t i = multiline ? 3 : 1; i < text.size(); ++i) {
    if (text[i] == '\\' && quote == '"') {
      ++i;
    } else if (!multiline && (text[i] == quote || text[i] == '\n')) {
      return i + 1;
    } else if (multiline && text.substr(i).starts_with(triple)) {
      // Quotes just before the three closing quotes belong to the string.
      return std::min(text.find_first_not_of(quote, i), text.size());
    }
  }
  return std::nullopt;
}

/// Takes a string, a comment, a bare word or one other character off the front.
std::string_view take_token(std::string_view& text) {
  std::size_t length = 1;
  if (text.front() == '"' || text.front() == '\'') {
    length = string_length(text).value_or(text.size());
  } else if (text.front() == '#') {
    length = std::min(text.find('\n'), text.size());
  } else if (is_bare(text.front())) {
    length = std::ranges::find_if_not(text, is_bare) - text.begin();
  }
  const std::string_view token = text.substr(0, length);
  text.remove_prefix(length);
  return token;
}

bool is_quoted(std::string_view text) {
  return text.size() >= 2 && (text.front() == '"' || text.front() == '\'') &&
         text.find(text.front(), 1) == text.size() - 1;
}

/// Where the key ends: at the first '=' or ':', or failing that at the first space.
std::size_t key_length(std::string_view line) {
  const std::size_t sign = line.find_first_of("=:");
  return std::min(sign != std::string_view::npos ? sign : line.find(' '), line.size());
}

/// The items of a value: split at commas, or at spaces in a list that has no commas.
std::vector<std::string_view> items_of(std::string_view value, bool bracketed) {
  auto words = split(value, ' ');
  std::erase(words, "");
  const bool is_list =
      words.size() > 1 && std::ranges::all_of(words, [&](std::string_view word) {
        return parse_int(word) || (bracketed && (is_bare_word(word) || is_quoted(word)));
      });
  return is_list ? words : split(value, ',');
}

bool is_list_of_texts(std::string_view value) {
  return std::ranges::all_of(split(value, ','), [](auto item) { return is_quoted(trimmed(item)); });
}

/// For a text in single quotes that an apostrophe ends too soon.
std::optional<std::string> in_double_quotes(std::string_view value) {
  const bool is_wrapped = value.size() > 2 && value.ends_with('\'') && !value.starts_with("''");
  if (!is_wrapped || value.find_first_of("\"\\") != std::string_view::npos) return std::nullopt;
  return fmt::format("\"{}\"", value.substr(1, value.size() - 2));
}

/// The value as valid TOML, if it can be mended.
std::optional<std::string> mended_value(std::string_view value) {
  if (is_quoted(value)) return std::string(value);
  if (value.starts_with('\'') && !is_list_of_texts(value)) return in_double_quotes(value);
  const bool bracketed = value.starts_with('[') && value.ends_with(']');
  if (bracketed) value = value.substr(1, value.size() - 2);
  std::vector<std::string> items;
  for (const std::string_view word : items_of(value, bracketed)) {
    if (const auto number = parse_int(word)) {
      items.push_back(std::to_string(*number));
      continue;
    }
    const bool stands_alone = word == "true" || word == "false" || is_quoted(word);
    if (!stands_alone &&
        (word.empty() || word.find_first_of("\"[]{}=\\") != std::string_view::npos))
      return std::nullopt;
    // A value such as seats or a path is one text, even if it has commas.
    if (!stands_alone && !bracketed && !is_bare_word(word) &&
        value.find('"') == std::string_view::npos)
      return fmt::format("\"{}\"", value);
    items.push_back(stands_alone ? std::string(word) : fmt::format("\"{}\"", word));
  }
  return bracketed || items.size() > 1 ? "[" + joined(items, ", ") + "]" : items.front();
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

std::optional<std::size_t> line_of_endless_string(std::string_view text) {
  for (std::size_t line = 1; !text.empty(); line += std::ranges::count(take_token(text), '\n')) {
    const bool is_multiline = text.starts_with(R"(""")") || text.starts_with("'''");
    if (is_multiline && !string_length(text)) return line;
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

std::string with_blank_comments(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const std::string_view token = take_token(text);
    result += token.starts_with('#') ? std::string(token.size(), ' ') : std::string(token);
  }
  return result;
}

std::optional<OpenList> list_open_at(std::string_view text, std::size_t line) {
  std::optional<OpenList> list;
  std::size_t here = 1;
  int depth = 0;
  while (!text.empty() && (here < line || list)) {
    const std::string_view token = take_token(text);
    if (token == "[" && depth == 0) list = OpenList{here, here};
    if (token == "[") ++depth;
    if (token == "=" && list && here > list->first_line)
      return OpenList{list->first_line, here - 1};
    if (list && token != "\n") list->last_line = here;
    if (token == "]") depth = std::max(0, depth - 1);
    if (token == "]" && depth == 0) {
      if (here >= line) return list;
      list.reset();
    }
    here += std::ranges::count(token, '\n');
  }
  return list;
}

std::optional<std::string> slip_in(std::string_view line) {
  line = trimmed(without_comment(line));
  if (is_bare_word(line)) return tr("a key needs = and a value");
  const auto all_signs = std::ranges::count(line, '=');
  int signs = 0;
  int words = 0;  // since the last '='
  for (std::string_view rest = line; !rest.empty();) {
    const bool is_comment =
        rest.starts_with("//") ||
        (rest.starts_with(';') && (signs == 0 || (rest.size() > 1 && signs == all_signs)));
    if (is_comment) return tr("a comment begins with #");
    const std::string_view token = take_token(rest);
    if (token.starts_with('"') && token.find('\\') != std::string_view::npos)
      return tr("a text with a backslash goes in single quotes");
    if (token == "=" && rest.empty()) return tr("a value is missing after the =");
    if (token == "=" && signs > 0 && words > 1) return tr("each key goes on a line of its own");
    if (token == "=") ++signs;
    words = token == "=" ? 0 : words + (token == " " ? 0 : 1);
  }
  if (std::ranges::count(line, '[') > std::ranges::count(line, ']'))
    return tr("a closing ] is missing");
  return std::nullopt;
}

bool has_lone_quote(std::string_view line) {
  line = without_comment(line);
  return std::ranges::count(line, '"') % 2 == 1 || std::ranges::count(line, '\'') % 2 == 1;
}

std::string as_comments(std::string_view lines) {
  std::string result;
  for (const char letter : lines) {
    if (letter != '\n' && (result.empty() || result.ends_with('\n'))) result += "# ";
    result += letter;
  }
  return result;
}

std::string_view without_comment(std::string_view line) {
  std::string_view rest = line;
  while (!rest.empty() && rest.front() != '#') take_token(rest);
  line.remove_suffix(rest.size());
  return line.substr(0, line.find_last_not_of(" \t") + 1);
}

std::string key_in(std::string_view line) {
  line = trimmed(line);
  std::string key(trimmed(line.substr(0, key_length(line))));
  std::ranges::replace(key, ' ', '_');
  return key;
}

std::optional<std::string> mended_line(std::string_view text, std::size_t line) {
  const auto lines = split(text, '\n');
  if (line == 0 || line > lines.size()) return std::nullopt;
  const std::string_view written = without_comment(lines[line - 1]);
  const std::string key = key_in(written);
  const std::string_view after_key = written.substr(key_length(written));
  std::string_view typed =
      after_key.substr(std::min(after_key.find_first_not_of("=: \t"), after_key.size()));
  typed = typed.substr(0, typed.find_last_not_of(",; \t") + 1);
  // Without '=' or ':', the line is a setting if one word follows the key, and else a sentence.
  const bool is_sentence = after_key.starts_with(' ') && typed.find(' ') != std::string_view::npos;
  const auto value = is_bare_word(key) && !is_sentence ? mended_value(typed) : std::nullopt;
  if (!value || key + " = " + *value == written) return std::nullopt;
  return key + " = " + *value;
}

}  // namespace ludo
