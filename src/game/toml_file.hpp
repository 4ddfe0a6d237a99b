// The flat TOML files that people edit. toml++ stays behind this header.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"

namespace ludo {

struct TomlEntry {
  enum class Shape : std::uint8_t {
    single,
    list,
    other,  ///< a table, a date, or a list of those or of lists
  };

  std::string key;
  std::size_t line = 0;
  Shape shape = Shape::single;
  std::vector<std::string> words = {};  ///< numbers and truth values as text
  std::size_t value_begin = 0;          ///< offsets into the file's text
  std::size_t value_end = 0;
};

struct TomlFile {
  std::string text;                ///< as it was parsed: UTF-8, with LF
  std::vector<TomlEntry> entries;  ///< those at the top level, in order; no two of one name
};

/// Errors name the file and the line.
Result<TomlFile> read_toml_file(const std::string& path);
Result<TomlFile> parse_toml_file(std::string text, const std::string& path);

/// The text with one top-level key set to `value`, which is TOML, and nothing else changed.
std::string text_with_value(const TomlFile& file, std::string_view key, const std::string& value);

/// In double quotes, with what needs it escaped.
std::string toml_string(std::string_view text);

}  // namespace ludo
