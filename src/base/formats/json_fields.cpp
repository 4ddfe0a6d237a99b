#include "base/formats/json_fields.hpp"

#include "base/formats/read_values.hpp"
#include "base/text/translate.hpp"
#include "rules/words.hpp"

namespace ludo {

std::string JsonFields::text(std::string_view key) {
  return word_of(object_.at(key), key);
}

int JsonFields::number(std::string_view key) {
  const auto value = parse_int(trimmed(text(key)));
  if (!value) fail({tr("{key} is not a whole number", "key"_a = key)});
  return value.value_or(0);
}

std::size_t JsonFields::choice(std::string_view key, std::span<const std::string_view> choices) {
  return take(key, read_choice(text(key), choices));
}

std::vector<std::string> JsonFields::texts(std::string_view key) {
  if (has(key) && !object_.at(key).is_array()) lacks(key);
  std::vector<std::string> words;
  for (const Json& item : object_.at(key).items()) words.push_back(word_of(item, key));
  return words;
}

const Json& JsonFields::object(std::string_view key) {
  if (!object_.at(key).is_object()) lacks(key);
  return object_.at(key);
}

void JsonFields::fail(const Error& error) {
  if (!fault_) fault_ = error;
}

std::string JsonFields::word_of(const Json& value, std::string_view key) {
  auto word = value.word();
  if (!word) lacks(key);
  return std::move(word).value_or("");
}

void JsonFields::lacks(std::string_view key) {
  fail({tr("{key} is missing, or of the wrong kind", "key"_a = key)});
}

Result<Json> read_json_object(std::string_view line) {
  auto value = Json::parse(line);
  if (!value || !value->is_object()) return bad_input(tr("the line is not a JSON object"));
  return std::move(*value);
}

}  // namespace ludo
