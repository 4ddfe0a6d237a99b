#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/journal.hpp"
#include "game/company.hpp"
#include "game/game.hpp"
#include "game/library.hpp"
#include "game/save_format.hpp"

namespace ludo {

/// A client's own copy of a game. It takes only the events that the rules and the terms allow.
class GameCopy {
public:
  GameCopy(SaveHeader header, const Terms& terms)
      : header_(std::move(header)), terms_(terms), game_(header_.setup) {}

  const Game& game() const { return game_; }
  /// All that came, undone ones too.
  std::span<const Event> events() const { return events_; }

  Result<> add(const Event& event);
  /// Whether it is this game as it was, or as it is.
  bool leads_to(const GameCopy& other) const;

  /// Saves it from now on: at the path, if that holds nothing but this game as it was, or else in
  /// the library.
  void keep(const Library& library, const std::string& path);
  void stop_keeping() { journal_.reset(); }
  Journal* journal() { return journal_ ? &*journal_ : nullptr; }
  std::optional<std::string> save_trouble() const;

private:
  std::optional<Refusal> check(const Event& event) const;

  SaveHeader header_;
  Terms terms_;
  Game game_;
  std::vector<Event> events_;
  std::optional<Journal> journal_;
};

}  // namespace ludo
