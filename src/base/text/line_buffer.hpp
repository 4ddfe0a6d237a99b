#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/files/file.hpp"

namespace ludo {

/// Cuts a stream into lines as its bytes arrive. LF, CRLF and CR all end a line.
class LineBuffer {
public:
  static constexpr std::size_t longest_line = 64 * kilobyte;

  static Error too_long(std::size_t longest = longest_line);

  LineBuffer() = default;
  explicit LineBuffer(std::size_t longest) : longest_(longest) {}

  /// No bytes means the end of the input, as from read_some.
  void feed(std::string_view bytes);

  /// The next line, with plain spaces, or nothing if no whole line has arrived. A line that is too
  /// long is an error as soon as that is certain.
  Result<std::optional<std::string>> take_line();

  /// Whether the input has ended and every line is taken.
  bool exhausted() const { return ended_ && start_ == bytes_.size(); }
  /// The number of the line last taken or refused, from 1.
  std::size_t line_number() const { return line_number_; }

private:
  std::size_t longest_ = longest_line;
  std::string bytes_;
  std::size_t start_ = 0;
  std::size_t line_number_ = 0;
  bool after_return_ = false;
  bool ended_ = false;
};

}  // namespace ludo
