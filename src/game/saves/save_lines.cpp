#include "game/saves/save_lines.hpp"

#include <algorithm>

#include "base/formats/json.hpp"
#include "base/text/encoding.hpp"
#include "base/text/line_buffer.hpp"
#include "base/text/translate.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

struct SaveLine {
  std::string_view text;
  std::size_t number = 0;
  std::size_t offset = 0;
};

std::string_view without_margins(std::string_view text) {
  std::size_t before = 0;
  while (std::exchange(before, text.size()) != text.size()) {
    text = trimmed(text);
    for (const std::string_view space : unusual_spaces) {
      if (text.starts_with(space)) text.remove_prefix(space.size());
      if (text.ends_with(space)) text.remove_suffix(space.size());
    }
  }
  return text;
}

/// Goes through the lines that are not blank, without copying any.
class SaveLines {
public:
  explicit SaveLines(std::string_view bytes) : bytes_(bytes) {}

  std::optional<SaveLine> next() {
    while (offset_ < bytes_.size()) {
      const std::size_t start = offset_;
      while (offset_ < bytes_.size() && bytes_[offset_] != '\n' && bytes_[offset_] != '\r')
        ++offset_;
      std::string_view text = bytes_.substr(start, offset_ - start);
      offset_ += bytes_.substr(offset_).starts_with("\r\n") ? 2 : 1;
      ++number_;
      text = without_margins(text);
      if (!text.empty()) return SaveLine{text, number_, start};
    }
    return std::nullopt;
  }

  /// Where the next line begins.
  std::size_t offset() const { return std::min(offset_, bytes_.size()); }

private:
  std::string_view bytes_;
  std::size_t offset_ = 0;
  std::size_t number_ = 0;
};

bool is_nested_deeply(std::string_view json) {
  constexpr int deepest = 16;
  int depth = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < json.size() && depth <= deepest; ++i) {
    if (in_string && json[i] == '\\') {
      ++i;
    } else if (json[i] == '"') {
      in_string = !in_string;
    } else if (!in_string && (json[i] == '[' || json[i] == '{')) {
      ++depth;
    } else if (!in_string && (json[i] == ']' || json[i] == '}')) {
      --depth;
    }
  }
  return depth > deepest;
}

/// What no crash leaves behind, so it is refused even in the last line.
Result<> check_bounds(std::string_view line) {
  if (is_nested_deeply(line.substr(0, LineBuffer::longest_line)))
    return bad_input(tr("this is nested too deeply"));
  if (line.size() > LineBuffer::longest_line) return Failed(LineBuffer::too_long());
  return {};
}

/// A crash tears one event. Several on one line were joined by something else, and dropping them
/// would lose moves.
bool could_be_torn(std::string_view line) {
  return !Json::parse(line) && line.find("\"type\"") == line.rfind("\"type\"");
}

}  // namespace

Result<SaveExtent> read_save_lines(std::string& bytes, const std::string& path,
                                   const SaveLineReader& take_header,
                                   const SaveLineReader& take_event) {
  if (is_utf16(bytes)) {
    auto text = decode_text(std::move(bytes));
    if (!text) return failed_at(path, text.error());
    bytes = std::move(*text);
  }
  SaveLines lines(bytes);
  auto line = lines.next();
  if (!line) return failed_at(path, {tr("this is not a saved game: the file is empty")});
  // Only the header holds text that an editor could have saved in another encoding.
  const auto header = check_bounds(line->text)
                          .and_then([&] { return decode_text(std::string(line->text)); })
                          .and_then(take_header);
  if (!header) return failed_at(file_line(path, line->number), header.error());

  SaveExtent extent{.events_begin = lines.offset(), .events_end = bytes.size()};
  while ((line = lines.next())) {
    const auto bounds = check_bounds(line->text);
    const auto applied = bounds ? take_event(line->text) : bounds;
    if (applied) continue;
    if (!bounds || !could_be_torn(line->text) || lines.next()) {
      return failed_at(file_line(path, line->number), applied.error());
    }
    extent.torn_line = line->number;
    extent.events_end = line->offset;
  }
  return extent;
}

}  // namespace ludo
