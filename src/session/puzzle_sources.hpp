// Where both kinds of menu, and the command, get their puzzles from.
#pragma once

#include <optional>
#include <string>

#include "coach/mistake_reader.hpp"
#include "coach/puzzle_queue.hpp"
#include "game/config/settings.hpp"

namespace ludo {

/// A person's own mistakes, and then bots' games like the game last played.
PuzzlePlan usual_puzzles(const Settings& settings);

/// Reads the library for a queue, a game at a time.
class PuzzleFeed {
public:
  explicit PuzzleFeed(const PuzzlePlan& plan);

  /// What kept the games or the solved puzzles from being read. Puzzles go on without them.
  const std::string& notice() const { return notice_; }
  /// Returns whether more is to come.
  bool step(PuzzleQueue& queue);

private:
  std::optional<MistakeReader> reader_;
  std::string notice_;
};

/// The error is a sentence for the player.
Result<> note_solved(const std::string& key);

}  // namespace ludo
