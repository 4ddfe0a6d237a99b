// When each save was last played. A file's own time can't say: copying or restoring changes it.
#pragma once

#include <string>
#include <unordered_map>

namespace ludo {

struct PlayTime {
  std::string stamp;  ///< from time_now()
  /// Sorts like the stamp, but right even if the clock was once ahead.
  std::string order;
};

/// Keyed by the name that note_play_time was given for the save.
using PlayTimes = std::unordered_map<std::string, PlayTime>;

/// Adds a line to the log. A failure goes unreported, as it costs only the order of a list.
void note_play_time(const std::string& log_path, const std::string& name);
PlayTimes read_play_times(const std::string& log_path);

/// The time in the "started" field of a save's header, if it has one. This is quick, and checks
/// nothing. A start after `now` comes last in the order.
PlayTime peek_start_time(const std::string& save_path, const std::string& now);

}  // namespace ludo
