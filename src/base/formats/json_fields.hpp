// Reading JSON that a person may have edited.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/error.hpp"
#include "base/formats/json.hpp"

namespace ludo {

/// Reads the fields of an object one after another. After a fault the readers give harmless values,
/// and the first fault is kept.
class JsonFields {
public:
  /// `object` must outlive this reader.
  explicit JsonFields(const ParsedJson& object) : object_(object) {}

  bool has(std::string_view key) const;
  std::string text(std::string_view key);
  int number(std::string_view key);
  /// False if it is left out.
  bool flag(std::string_view key);
  /// A number, or the numbers of a list with commas between them.
  std::string dice_text(std::string_view key);
  std::size_t choice(std::string_view key, std::span<const std::string_view> choices);
  /// A list, which may be left out.
  std::vector<std::string> texts(std::string_view key);
  const ParsedJson& object(std::string_view key);

  /// The value of a result that was worked out from the field `key`. An error is kept as a fault.
  template <typename T>
  T take(std::string_view key, Result<T> result) {
    if (result) return std::move(*result);
    fail(result.error().at(key));
    return T{};
  }

  void fail(const Error& error);

  template <typename T>
  Result<T> finish(T value) const {
    if (fault_) return Failed(*fault_);
    return value;
  }

private:
  std::string word_of(const ParsedJson& value, std::string_view key);
  void fail_missing(std::string_view key);

  const ParsedJson& object_;
  std::optional<Error> fault_;
};

/// Refuses any JSON value that is not an object.
Result<ParsedJson> read_json_object(std::string_view line);

}  // namespace ludo
