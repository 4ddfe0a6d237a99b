#include "game/saves/save_file.hpp"

#include <unordered_map>

#include "base/text/encoding.hpp"

namespace ludo {
namespace {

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

Result<SavedGame> parse_save(std::string_view text, const std::string& path) {
  std::optional<SavedGame> saved;
  EventReader events;
  const auto take_header = [&](std::string_view line) {
    return read_header(line).map(
        [&](const SaveHeader& header) { saved = {header, Game(header.setup)}; });
  };
  const auto take_event = [&](std::string_view line) {
    return apply_read(saved->game, events.read(line));
  };
  return read_save_lines(text, path, take_header, take_event).map([&](const SaveExtent& extent) {
    saved->extent = extent;
    return std::move(*saved);
  });
}

Result<SavedGame> read_save(const std::string& path) {
  const auto text = read_text_file(path, largest_save);
  if (!text) return failed_at(path, text.error());
  return parse_save(*text, path);
}

}  // namespace ludo
