#include "game/saves/save_lines.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "base/text/line_buffer.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"

namespace ludo {
namespace {

struct SaveLine {
  std::string_view text;
  std::size_t number = 0;
  std::size_t offset = 0;
};

/// Goes through the lines that are not blank, without copying any.
class SaveLines {
public:
  explicit SaveLines(std::string_view text) : text_(text) {}

  std::optional<SaveLine> next() {
    while (offset_ < text_.size()) {
      const std::size_t start = offset_;
      const std::size_t end = std::min(text_.find('\n', start), text_.size());
      offset_ = std::min(end + 1, text_.size());
      ++number_;
      const std::string_view line = without_outer_spaces(text_.substr(start, end - start));
      if (!line.empty()) return SaveLine{line, number_, start};
    }
    return std::nullopt;
  }

  /// Where the next line begins.
  std::size_t offset() const { return offset_; }

private:
  std::string_view text_;
  std::size_t offset_ = 0;
  std::size_t number_ = 0;
};

tl::expected<ParsedJson, JsonFault> parse_line(std::string_view line) {
  return parse_json(line.substr(0, LineBuffer::longest_line), DeepValues::refused);
}

bool has_fault(std::string_view line, JsonFault fault) {
  const auto parsed = parse_line(line);
  return !parsed && parsed.error() == fault;
}

Result<> read_line(std::string_view line, const SaveLineReader& take) {
  if (line.size() <= LineBuffer::longest_line) return take(line);
  return Failed(has_fault(line, JsonFault::too_deep) ? Error{tr("this is nested too deeply")}
                                                     : LineBuffer::too_long());
}

/// A crash cuts one event short. Several events on one line were joined by something else, and
/// dropping them would lose moves.
bool could_be_torn(std::string_view line) {
  return line.size() <= LineBuffer::longest_line && has_fault(line, JsonFault::not_whole) &&
         line.find("\"type\"") == line.rfind("\"type\"");
}

}  // namespace

Result<ParsedJson> parse_save_line(std::string_view line, bool is_header) {
  return parse_line(line).map_error([&](JsonFault fault) {
    if (fault == JsonFault::too_deep) return Error{tr("this is nested too deeply")};
    return Error{is_header ? tr("this is not a saved game: the line is not whole JSON")
                           : tr("the line is not whole JSON")};
  });
}

Result<SaveExtent> read_save_lines(std::string_view text, const std::string& path,
                                   const SaveLineReader& take_header,
                                   const SaveLineReader& take_event) {
  SaveLines lines(text);
  auto line = lines.next();
  if (!line) return failed_at(path, {tr("this is not a saved game: the file is empty")});
  if (const auto header = read_line(line->text, take_header); !header)
    return failed_at(file_line(path, line->number), header.error());

  SaveExtent extent{.events_begin = lines.offset(), .events_end = text.size()};
  while ((line = lines.next())) {
    const auto applied = read_line(line->text, take_event);
    if (applied) continue;
    if (!could_be_torn(line->text) || lines.next())
      return failed_at(file_line(path, line->number), applied.error());
    extent.torn_line = line->number;
    extent.events_end = line->offset;
  }
  return extent;
}

}  // namespace ludo
