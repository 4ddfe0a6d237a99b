// Reading JSON that a person may have edited. Only .cpp files include this: it is slow to compile.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/translate.hpp"
#include "game/read_values.hpp"
#include "ludo/board.hpp"
#include "rules/words.hpp"

namespace ludo {

inline nlohmann::json parsed_or_discarded(std::string_view line) {
  // The parser would take a null for the end, and overlook what follows it.
  if (line.find('\0') != std::string_view::npos) return nlohmann::json::value_t::discarded;
  return nlohmann::json::parse(line, nullptr, false);
}

/// A string, number or truth value as text.
inline std::optional<std::string> json_word(const nlohmann::json& value) {
  if (value.is_string()) return value.get<std::string>();
  if (value.is_number_unsigned()) return std::to_string(value.get<std::uint64_t>());
  if (value.is_number_float()) return fmt::format("{}", value.get<double>());
  if (value.is_number() || value.is_boolean()) return value.dump();
  return std::nullopt;
}

/// Reads the fields of an object one after another. After a fault they give harmless values, and
/// the first fault is kept.
class JsonFields {
public:
  explicit JsonFields(const nlohmann::json& object) : object_(object) {}

  bool has(const char* key) const { return object_.contains(key) && !object_[key].is_null(); }

  std::string text(const char* key) {
    const auto found = object_.find(key);
    auto word = found != object_.end() ? json_word(*found) : std::nullopt;
    if (!word) lacks(key);
    return std::move(word).value_or("");
  }

  int number(const char* key) {
    const auto value = parse_int(trimmed(text(key)));
    if (!value) fail({tr("{key} is not a whole number", "key"_a = key)});
    return value.value_or(0);
  }

  std::size_t choice(const char* key, std::span<const std::string_view> choices) {
    return take(key, read_choice(text(key), choices));
  }

  /// A list, which may be left out.
  std::vector<std::string> texts(const char* key) {
    std::vector<std::string> words;
    if (!has(key)) return words;
    if (!object_[key].is_array()) lacks(key);
    for (const nlohmann::json& item : object_[key]) {
      auto word = json_word(item);
      if (!word) lacks(key);
      words.push_back(std::move(word).value_or(""));
    }
    return words;
  }

  const nlohmann::json& object(const char* key) {
    static const nlohmann::json empty = nlohmann::json::object();
    if (has(key) && object_[key].is_object()) return object_[key];
    lacks(key);
    return empty;
  }

  /// The value of a result that was worked out from the field `key`.
  template <typename T>
  T take(const char* key, Result<T> result) {
    if (result) return std::move(*result);
    fail(result.error().at(key));
    return T{};
  }

  void fail(const Error& error) {
    if (!fault_) fault_ = error;
  }

  template <typename T>
  Result<T> finish(T value) const {
    if (fault_) return Failed(*fault_);
    return value;
  }

private:
  void lacks(const char* key) {
    fail({tr("{key} is missing, or of the wrong kind", "key"_a = key)});
  }

  const nlohmann::json& object_;
  std::optional<Error> fault_;
};

}  // namespace ludo
