#include "game/save_file.hpp"

#include <algorithm>
#include <unordered_map>

#include "base/encoding.hpp"
#include "base/line_buffer.hpp"
#include "base/text.hpp"
#include "base/translate.hpp"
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
  return !is_whole_json(line) && line.find("\"type\"") == line.rfind("\"type\"");
}

/// Only the header holds text that an editor could have saved in another encoding.
Result<SaveHeader> header_in(std::string_view line) {
  return check_bounds(line)
      .and_then([&] { return decode_text(std::string(line)); })
      .and_then(read_header);
}

/// A game has only a few hundred different lines, and parsing them is most of the work.
class EventReader {
public:
  /// The line must outlive this reader.
  Result<Event> read(std::string_view line) {
    constexpr std::size_t most_known = 4096;
    if (const auto found = known_.find(line); found != known_.end()) return found->second;
    auto event = read_event(line);
    if (event && known_.size() < most_known) known_.emplace(line, *event);
    return event;
  }

private:
  std::unordered_map<std::string_view, Event> known_;
};

Result<> apply_read(Game& game, const Result<Event>& event) {
  if (!event) return Failed(event.error());
  if (const auto refusal = game.check(*event)) return bad_input(describe(*refusal));
  game.apply(*event);
  return {};
}

}  // namespace

Result<SavedGame> parse_save(std::string& bytes, const std::string& path) {
  if (is_utf16(bytes)) {
    auto text = decode_text(std::move(bytes));
    if (!text) return failed_at(path, text.error());
    bytes = std::move(*text);
  }
  SaveLines lines(bytes);
  auto line = lines.next();
  if (!line) return failed_at(path, {tr("this is not a saved game: the file is empty")});
  const auto header = header_in(line->text);
  if (!header) return failed_at(file_line(path, line->number), header.error());

  SavedGame saved{.header = *header,
                  .game = Game(header->setup),
                  .events_begin = lines.offset(),
                  .events_end = bytes.size()};
  EventReader events;
  while ((line = lines.next())) {
    const auto bounds = check_bounds(line->text);
    const auto applied = bounds ? apply_read(saved.game, events.read(line->text)) : bounds;
    if (applied) continue;
    if (!bounds || !could_be_torn(line->text) || lines.next()) {
      return failed_at(file_line(path, line->number), applied.error());
    }
    saved.torn_line = line->number;
    saved.events_end = line->offset;
  }
  return saved;
}

Result<SavedGame> read_save(const std::string& path) {
  auto bytes = read_file(path, largest_save);
  if (!bytes) return failed_at(path, bytes.error());
  return parse_save(*bytes, path);
}

}  // namespace ludo
