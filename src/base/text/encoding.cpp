#include "base/text/encoding.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>

#include <iconv.h>

#include "base/files/file.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"

namespace ludo {
namespace {

class Converter {
public:
  explicit Converter(const char* encoding) : handle_(iconv_open("UTF-8", encoding)) {}
  Converter(const Converter&) = delete;
  Converter& operator=(const Converter&) = delete;
  ~Converter() {
    if (is_open()) iconv_close(handle_);
  }

  std::optional<std::string> convert(std::string_view bytes) {
    if (!is_open()) return std::nullopt;
    std::string text;
    // Enough for UTF-16, so that a large file is not copied as it grows.
    text.reserve(bytes.size() / 2 * 3);
    // iconv only reads the bytes.
    char* in = const_cast<char*>(bytes.data());
    std::size_t in_left = bytes.size();
    while (in_left > 0) {
      std::array<char, 4096> chunk;
      char* out = chunk.data();
      std::size_t out_left = chunk.size();
      const bool stopped =
          iconv(handle_, &in, &in_left, &out, &out_left) == static_cast<std::size_t>(-1);
      was_cut_short_ = stopped && errno == EINVAL;
      if (stopped && errno != E2BIG) return std::nullopt;
      text.append(chunk.data(), out);
    }
    return text;
  }

  /// Whether the last conversion failed only because the bytes ended within a character.
  bool was_cut_short() const { return was_cut_short_; }

private:
  bool is_open() const { return reinterpret_cast<std::intptr_t>(handle_) != -1; }

  iconv_t handle_;
  bool was_cut_short_ = false;
};

bool is_utf16(std::string_view bytes) {
  return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

void unify_line_ends(std::string& text) {
  std::size_t kept = std::min(text.find('\r'), text.size());
  for (std::size_t i = kept; i < text.size(); ++i) {
    if (text[i] == '\r' && i + 1 < text.size() && text[i + 1] == '\n') continue;
    text[kept++] = text[i] == '\r' ? '\n' : text[i];
  }
  text.resize(kept);
}

/// Converts line by line, since a game appends UTF-8 to a save that an editor may have re-encoded.
std::string with_windows_lines_converted(std::string_view bytes) {
  Converter converter("WINDOWS-1252");
  std::string text;
  while (!bytes.empty()) {
    const std::string_view line = bytes.substr(0, std::min(bytes.find('\n'), bytes.size()) + 1);
    const auto converted = is_utf8(line) ? std::nullopt : converter.convert(line);
    text += converted ? *converted : line;
    bytes.remove_prefix(line.size());
  }
  return text;
}

}  // namespace

std::optional<std::string> convert_to_utf8(std::string_view bytes, const char* encoding) {
  return Converter(encoding).convert(bytes);
}

bool ends_within_character(std::string_view bytes, const char* encoding) {
  Converter converter(encoding);
  return !converter.convert(bytes) && converter.was_cut_short();
}

Result<std::string> decode_text(std::string bytes) {
  constexpr std::string_view byte_order_mark = "\uFEFF";
  const bool is_wide = is_utf16(bytes);
  auto text = is_wide ? convert_to_utf8(bytes, "UTF-16") : std::move(bytes);
  if (text) unify_line_ends(*text);
  // Null bytes after the first line are allowed: they are what a power cut leaves.
  if (!text || text->find('\0') < text->find('\n')) return bad_input(tr("this is not a text file"));
  std::string_view rest = *text;
  while (rest.starts_with(byte_order_mark)) rest.remove_prefix(byte_order_mark.size());
  text->erase(0, text->size() - rest.size());
  return is_wide || is_utf8(*text) ? std::move(*text) : with_windows_lines_converted(*text);
}

Result<std::string> read_text_file(const std::string& path, std::size_t most_bytes) {
  return read_file(path, most_bytes).and_then(decode_text);
}

Result<std::string> decode_streamed_line(std::string bytes) {
  if (is_utf16(bytes)) return bad_input(tr("the input is UTF-16; send it as UTF-8"));
  return with_plain_spaces(std::move(bytes));
}

}  // namespace ludo
