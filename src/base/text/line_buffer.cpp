#include "base/text/line_buffer.hpp"

#include <algorithm>

#include "base/text/encoding.hpp"
#include "base/text/translate.hpp"

namespace ludo {

Error LineBuffer::too_long(std::size_t longest) {
  return {tr("the line is longer than {size} KB", "size"_a = longest / kilobyte)};
}

void LineBuffer::feed(std::string_view bytes) {
  ended_ = bytes.empty();
  bytes_.erase(0, std::exchange(start_, 0));
  if (!after_return_ && bytes.find('\r') == std::string_view::npos) {
    bytes_ += bytes;
    return;
  }
  for (const char byte : bytes) {
    if (byte != '\n' || !after_return_) bytes_ += byte == '\r' ? '\n' : byte;
    after_return_ = byte == '\r';
  }
}

Result<std::optional<std::string>> LineBuffer::take_line() {
  const std::size_t end = std::min(bytes_.find('\n', start_), bytes_.size());
  const std::size_t length = end - start_;
  const bool whole = end < bytes_.size() || (ended_ && length > 0);
  if (!whole && length <= longest_) return std::nullopt;

  ++line_number_;
  if (length > longest_) return Failed(too_long(longest_));
  std::string line = bytes_.substr(start_, length);
  start_ = std::min(end + 1, bytes_.size());
  return decode_streamed_line(std::move(line));
}

}  // namespace ludo
