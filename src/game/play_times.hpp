// When each save was last played. A file's own time can't say: copying or restoring changes it.
#pragma once

#include <string>
#include <unordered_map>

namespace ludo {

/// Stamps of time_now(), by a name for the save.
using PlayTimes = std::unordered_map<std::string, std::string>;

/// Adds a line to the log. A failure goes unreported, as it costs only the order of a list.
void note_play_time(const std::string& log_path, const std::string& name);
PlayTimes read_play_times(const std::string& log_path);

/// The "started" of a save's header, or nothing. It is quick, and checks nothing.
std::string peek_start_time(const std::string& save_path);

}  // namespace ludo
