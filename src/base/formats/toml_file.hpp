// The flat TOML files that people edit. toml++ stays behind this header.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"

namespace ludo {

struct TomlEntry {
  enum class Shape : std::uint8_t {
    single,
    list,
    other,  ///< a TOML table, a date, or a list of tables, dates or lists
  };

  std::string key;
  std::size_t line = 0;
  Shape shape = Shape::single;
  std::vector<std::string> words = {};  ///< numbers and truth values as text
  std::size_t value_begin = 0;          ///< offsets into the file's text
  std::size_t value_end = 0;
  std::vector<std::string> inner_keys = {};  ///< of a TOML table
  /// Why the line can't be read. Its key is then a guess, and the offsets take in the key too.
  std::optional<Error> fault = std::nullopt;
};

struct TomlFile {
  std::string text;                ///< as it was parsed: UTF-8, with LF
  std::vector<TomlEntry> entries;  ///< top level, in order; no two without a fault share a key
};

/// Errors name the file and the line. A few bad lines don't spoil the rest, but become entries with
/// a fault.
Result<TomlFile> read_toml_file(const std::string& path);
Result<TomlFile> parse_toml_file(std::string text, const std::string& path);

/// The text with one top-level key set to `value`, which is TOML, and nothing else lost: only a
/// value within one line is replaced, and any other lines for that key become comments.
std::string text_with_value(const TomlFile& file, std::string_view key, const std::string& value);

/// The text as a TOML string: in double quotes, and escaped where needed.
std::string toml_string(std::string_view text);

}  // namespace ludo
