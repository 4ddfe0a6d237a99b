#include "base/formats/json_fields.hpp"

#include <nlohmann/json.hpp>

#include "base/formats/read_values.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "rules/words.hpp"

namespace ludo {

bool JsonFields::has(std::string_view key) const {
  return !member_of(object_, key).is_null();
}

std::string JsonFields::text(std::string_view key) {
  return word_of(member_of(object_, key), key);
}

int JsonFields::number(std::string_view key) {
  const auto value = parse_int(trimmed(text(key)));
  if (!value) fail({tr("{key} is not a whole number", "key"_a = key)});
  return value.value_or(0);
}

bool JsonFields::flag(std::string_view key) {
  return has(key) && take(key, read_truth(text(key)));
}

std::string JsonFields::dice_text(std::string_view key) {
  return member_of(object_, key).is_array() ? joined(texts(key), ",") : text(key);
}

std::size_t JsonFields::choice(std::string_view key, std::span<const std::string_view> choices) {
  return take(key, read_choice(text(key), choices));
}

std::vector<std::string> JsonFields::texts(std::string_view key) {
  const ParsedJson& list = member_of(object_, key);
  if (!list.is_null() && !list.is_array()) {
    fail_missing(key);
    return {};
  }
  std::vector<std::string> words;
  for (const ParsedJson& item : list) words.push_back(word_of(item, key));
  return words;
}

const ParsedJson& JsonFields::object(std::string_view key) {
  static const ParsedJson empty = ParsedJson::object();
  const ParsedJson& value = member_of(object_, key);
  if (!value.is_object()) fail_missing(key);
  return value.is_object() ? value : empty;
}

void JsonFields::fail(const Error& error) {
  if (!fault_) fault_ = error;
}

std::string JsonFields::word_of(const ParsedJson& value, std::string_view key) {
  auto word = json_word(value);
  if (!word) fail_missing(key);
  return std::move(word).value_or("");
}

void JsonFields::fail_missing(std::string_view key) {
  fail({tr("{key} is missing, or of the wrong kind", "key"_a = key)});
}

Result<ParsedJson> read_json_object(std::string_view line) {
  auto value = parse_json(line);
  if (!value || !value->is_object()) return bad_input(tr("the line is not a JSON object"));
  return std::move(*value);
}

}  // namespace ludo
