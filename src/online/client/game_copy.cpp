#include "online/client/game_copy.hpp"

#include <algorithm>

namespace ludo {

std::optional<Refusal> GameCopy::check(const Event& event) const {
  // Far more events than a server's journal holds, and fewer than a save may hold.
  constexpr std::size_t most_events = 200'000;
  if (events_.size() >= most_events) return Refusal::too_many_changes;
  if (game_.phase() == Phase::over) return Refusal::game_over;
  const auto* rolled = std::get_if<Rolled>(&event);
  if (std::holds_alternative<DiceChanged>(event) || (rolled != nullptr && rolled->thrown))
    return Refusal::wrong_dice;
  if (std::holds_alternative<Hinted>(event) && !options_.hints) return Refusal::hints_off;
  if (const auto* undone = std::get_if<Undone>(&event)) {
    if (!options_.undo) return Refusal::undo_off;
    if (game_.undo() != *undone) return Refusal::nothing_to_undo;
  }
  return game_.check(event);
}

void GameCopy::add(const Event& event) {
  game_.apply(event);
  events_.push_back(event);
  if (journal_) journal_->append(event_line(event));
}

bool GameCopy::leads_to(const GameCopy& other) const {
  return header_.setup == other.header_.setup && events_.size() <= other.events_.size() &&
         std::equal(events_.begin(), events_.end(), other.events_.begin());
}

void GameCopy::start_saving(const Library& library, const std::string& path) {
  std::string text = header_line(header_) + "\n";
  for (const Event& event : events_) text += event_line(event) + "\n";
  for (const std::string& target : {path, library.new_path()}) {
    auto journal = target.empty() ? bad_input({}) : Journal::start(target, text);
    if (!journal) continue;
    library.include(journal_.emplace(std::move(*journal)));
    return;
  }
}

std::optional<std::string> GameCopy::save_error() const {
  return journal_ ? journal_->write_error() : std::nullopt;
}

}  // namespace ludo
