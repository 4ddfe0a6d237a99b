// The flat TOML files that people edit. toml++ stays behind this header.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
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
};

/// The top-level entries, in the order of the file. Errors name the file and the line.
Result<std::vector<TomlEntry>> read_toml_file(const std::string& path);

}  // namespace ludo
