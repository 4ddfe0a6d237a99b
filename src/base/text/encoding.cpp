#include "base/text/encoding.hpp"

#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <type_traits>

#include <iconv.h>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"

namespace ludo {
namespace {

void unify_line_ends(std::string& text) {
  std::size_t kept = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\r' && i + 1 < text.size() && text[i + 1] == '\n') continue;
    text[kept++] = text[i] == '\r' ? '\n' : text[i];
  }
  text.resize(kept);
}

}  // namespace

std::optional<std::string> convert_to_utf8(std::string_view bytes, const char* encoding) {
  iconv_t opened = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(opened) == -1) return std::nullopt;
  const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> converter(opened,
                                                                                    iconv_close);

  std::string text;
  // Enough for UTF-16, so that a large file is not copied as it grows.
  text.reserve(bytes.size() / 2 * 3);
  // iconv only reads them.
  char* in = const_cast<char*>(bytes.data());
  std::size_t in_left = bytes.size();
  while (in_left > 0) {
    std::array<char, 4096> chunk{};
    char* out = chunk.data();
    std::size_t out_left = chunk.size();
    const bool stopped =
        iconv(opened, &in, &in_left, &out, &out_left) == static_cast<std::size_t>(-1);
    if (stopped && errno != E2BIG) return std::nullopt;
    text.append(chunk.data(), out);
  }
  return text;
}

bool is_utf16(std::string_view bytes) {
  return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

Result<std::string> decode_text(std::string bytes) {
  if (is_utf16(bytes) || !is_utf8(bytes)) {
    auto text = convert_to_utf8(bytes, is_utf16(bytes) ? "UTF-16" : "WINDOWS-1252");
    if (!text) return bad_input(tr("this is not a text file"));
    bytes = std::move(*text);
  }
  if (bytes.find('\0') != std::string::npos) return bad_input(tr("this is not a text file"));
  while (bytes.starts_with(byte_order_mark)) bytes.erase(0, byte_order_mark.size());
  unify_line_ends(bytes);
  return bytes;
}

void replace_all(std::string& text, std::string_view old_part, std::string_view new_part) {
  std::size_t found = text.find(old_part);
  if (found == std::string::npos) return;
  std::string result;
  std::size_t done = 0;
  for (; found != std::string::npos; found = text.find(old_part, done)) {
    result.append(text, done, found - done).append(new_part);
    done = found + old_part.size();
  }
  text = std::move(result.append(text, done));
}

std::string with_plain_spaces(std::string text) {
  for (const std::string_view space : unusual_spaces) replace_all(text, space, " ");
  return text;
}

}  // namespace ludo
