#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/files/journal.hpp"
#include "game/library/library.hpp"
#include "game/model/game.hpp"
#include "game/saves/save_format.hpp"
#include "game/table/online_status.hpp"

namespace ludo {

/// A client's own copy of a game. It takes only events that the rules and the table options allow.
class GameCopy {
public:
  GameCopy(SaveHeader header, const TableOptions& options)
      : header_(std::move(header)), options_(options), game_(header_.setup) {}

  const Game& game() const { return game_; }
  /// Every event that came, undone events too.
  std::span<const Event> events() const { return events_; }

  std::optional<Refusal> check(const Event& event) const;
  /// Takes an event that passes check().
  void add(const Event& event);
  /// Whether this copy is the same game as `other`, at the same point or an earlier one.
  bool leads_to(const GameCopy& other) const;

  /// Saves the game from now on: at `path`, if that holds nothing but this game as it was, or else
  /// in the library.
  void start_saving(const Library& library, const std::string& path);
  Journal* journal() { return journal_ ? &*journal_ : nullptr; }
  std::optional<std::string> save_error() const;

private:
  SaveHeader header_;
  TableOptions options_;
  Game game_;
  std::vector<Event> events_;
  std::optional<Journal> journal_;
};

}  // namespace ludo
