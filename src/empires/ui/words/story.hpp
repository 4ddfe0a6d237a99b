// What has happened in a game, in sentences.
#pragma once

#include <string>
#include <vector>

#include "empires/game/game.hpp"

namespace ludo::empires {

/// The map shows what a screen's log leaves out: the bots' rolls, income and plain moves.
enum class Detail : std::uint8_t { brief, full };

struct LogEntry {
  int round;
  Colour colour;  ///< whose turn it was
  std::string text;
};

/// The log for one entry of the history, which may end a turn and begin another.
std::vector<LogEntry> log_entries_of(const Game& game, std::size_t entry, Detail detail_level);

/// One log entry for each of the last `most` turns in which something was done.
std::vector<LogEntry> last_turns(const Game& game, std::size_t most, Detail detail_level);

/// Who won and how, for a game that is over.
std::string tell_end(const World& world, const Seats& seats);
/// What an undo would take back, if other players' orders are among it.
std::string tell_undo_extent(const Game& game);
std::string tell_taken_back(const Game& game);
/// Who plays, and how far they have come.
std::string tell_so_far(const World& world, const Seats& seats);
std::string round_text(int round);

/// "Ada", or "Green, medium bot".
std::string seat_text(const Seats& seats, Colour colour);
/// A few words on how the bot plays.
std::string bot_blurb(BotLevel level);

}  // namespace ludo::empires
